# The first part of the Chinese model. docs/training.md says where the corpora come from.
#   ./construe train training/recipes/chinese.yaml --data CORPORA/zh --out runs/chinese
language: zh
backbone: google-bert/bert-base-chinese
architecture: {tenses: false}
seed: 1
batch: 8000
noise: [learner/CGED16_HSK_Train_All.txt.gz, learner/test_truth_2020mk.xml, learner/lang8_sample_simp.tsv.gz, spelling/sighan13_15_train.tsv.gz]
dev: {file: learner/test_2021.xml, sentences: 300}

stages:
  - name: synthetic errors and drills
    rate: [1e-3, 6e-4]
    warmup: 150
    dropout: 0.05
    data:
      - {file: clean/tatoeba.txt.gz, take: prose, noise: 2.5, sentences: 120300}
      - {file: clean/kdconv.txt.gz, take: prose, noise: 2, sentences: 64800}
      - {file: clean/wikipedia.txt.gz, take: prose, noise: 1.2, sentences: 32400}
      - {file: clean/drcd.txt.gz, take: prose, noise: 1.2, sentences: 37000}
      - {file: clean/cmrc2018.txt.gz, take: prose, noise: 1.2, sentences: 23100}
      - {file: clean/ud_pud.txt.gz, take: prose, noise: 1.2, sentences: 4600}
      - {file: learner/CGED16_HSK_Train_All.txt.gz, take: corrections, noise: 1.3, sentences: 120300}
      - {file: learner/CGED16_TOCFL_Train_All.txt.gz, take: corrections, noise: 1.3, sentences: 55500}
      - {file: learner/test_truth_2020mk.xml, take: corrections, noise: 1.3, sentences: 18500}
      - {file: learner/lang8_sample_simp.tsv.gz, take: corrections, noise: 1.5, sentences: 74000}
      - {file: learner/yaclc_minimal_as_train.tsv.gz, take: corrections, noise: 1.5, sentences: 27800}
      - {file: spelling/sighan13_15_train.tsv.gz, take: corrections, noise: 1.3, sentences: 23100}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 14300}
      - {file: clean/kdconv.txt.gz, take: drills, sentences: 11000}
      - {file: clean/wikipedia.txt.gz, take: drills, sentences: 11700}
      - {file: clean/drcd.txt.gz, take: drills, sentences: 12400}
      - {file: clean/cmrc2018.txt.gz, take: drills, sentences: 10500}
      - {file: spelling/ecspell_train.tsv.gz, take: errors, sentences: 3600}
