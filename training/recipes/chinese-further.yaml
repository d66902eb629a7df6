# The second part of the Chinese model, after chinese.yaml.
#   ./construe train training/recipes/chinese-further.yaml --data CORPORA/zh --out runs/chinese-further
from: ../../runs/chinese
language: zh
seed: 2
batch: 4500
noise: [learner/CGED16_HSK_Train_All.txt.gz, learner/test_truth_2020mk.xml, learner/lang8_sample_simp.tsv.gz, spelling/sighan13_15_train.tsv.gz]
dev: {file: learner/test_2021.xml, sentences: 300}

stages:
  - name: learner pairs
    rate: [7e-4, 5e-4]
    warmup: 40
    dropout: 0.1
    data:
      - {file: learner/lang8_sample_simp.tsv.gz, take: errors, sentences: 30000}
      - {file: learner/yaclc_minimal_as_train.tsv.gz, take: errors, sentences: 24000}
      - {file: learner/CGED16_TOCFL_Train_All.txt.gz, take: errors, sentences: 22000}
      - {file: learner/CGED16_HSK_Train_All.txt.gz}
      - {file: spelling/sighan13_15_train.tsv.gz, take: errors, sentences: 12000}
      - {file: spelling/ecspell_train.tsv.gz, take: errors, sentences: 2000}
      - {file: learner/grammargpt.tsv.gz}
      - {file: learner/CGED16_HSK_Train_All.txt.gz, take: corrections, noise: 1.3, sentences: 10000}
      - {file: clean/tatoeba.txt.gz, take: prose, noise: 2.5, sentences: 6000}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 6400}
      - {file: clean/kdconv.txt.gz, take: drills, sentences: 3200}
      - {file: clean/wikipedia.txt.gz, take: drills, sentences: 3200}
      - {file: clean/drcd.txt.gz, take: drills, sentences: 3200}

  - name: constructions
    learns: predictor
    rate: [9e-4, 4e-4]
    warmup: 20
    data:
      - {file: learner/CGED16_HSK_Train_All.txt.gz, take: corrections, noise: 1.3, sentences: 18000}
      - {file: clean/tatoeba.txt.gz, take: prose, noise: 2.5, sentences: 12000}
