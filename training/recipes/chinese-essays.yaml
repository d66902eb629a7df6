# The last part of the Chinese model, after chinese-further.yaml.
#   ./construe train training/recipes/chinese-essays.yaml --data CORPORA/zh --out runs/chinese-essays
from: ../../runs/chinese-further
language: zh
seed: 3
batch: 3500
noise: [learner/CGED16_HSK_Train_All.txt.gz, learner/test_truth_2020mk.xml, learner/lang8_sample_simp.tsv.gz, spelling/sighan13_15_train.tsv.gz]
dev: {file: learner/test_2021.xml, sentences: 300}

stages:
  - name: exam essays, guided
    learns: both
    rate: [4e-4, 0]
    warmup: 20
    dropout: 0.1
    data:
      - {file: learner/CGED16_HSK_Train_All.txt.gz, sentences: 30000}
      - {file: learner/test_truth_2020mk.xml, sentences: 8200}
      - {file: learner/train_CGED2018.xml, sentences: 1200}
      - {file: learner/yaclc_minimal_as_train.tsv.gz, take: errors, sentences: 3000}
      - {file: spelling/sighan13_15_train.tsv.gz, take: errors, sentences: 2500}
      - {file: learner/CGED16_HSK_Train_All.txt.gz, take: corrections, sentences: 6000}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 3200}
      - {file: clean/kdconv.txt.gz, take: drills, sentences: 1600}
      - {file: clean/wikipedia.txt.gz, take: drills, sentences: 1600}
      - {file: clean/drcd.txt.gz, take: drills, sentences: 1600}
      - {file: clean/tatoeba.txt.gz, take: prose, sentences: 3000}
      - {file: clean/kdconv.txt.gz, take: prose, sentences: 1000}
      - {file: clean/cmrc2018.txt.gz, take: prose, sentences: 600}
