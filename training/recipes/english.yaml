# The shipped English model. docs/training.md says where the corpora come from.
#   ./construe train training/recipes/english.yaml --data CORPORA/en --out runs/english
seed: 1
batch: 700
inventory: none
noise: [wi/train.m2, fce/train.tokenised.tsv]

stages:
  - name: synthetic errors
    rate: [7e-4, 7e-4]
    warmup: 40
    data:
      - {file: clean/tatoeba.txt.gz, take: prose, noise: 2, sentences: 5000}
      - {file: clean/commonvoice.txt.gz, take: prose, noise: 2, sentences: 1500}
      - {file: clean/onestop.ele.txt.gz, take: prose, noise: 1.5, sentences: 3500}
      - {file: clean/onestop.adv.txt.gz, take: prose, noise: 1.5, sentences: 1500}
      - {file: clean/oanc.travel.txt.gz, take: prose, noise: 1.5, sentences: 1000}
      - {file: clean/ntrex.news.txt.gz, take: prose, noise: 1.5, sentences: 500}

  - name: learner pairs
    rate: [7e-4, 5e-4]
    data:
      - {file: fce/train.tokenised.tsv, take: errors}
      - {file: wi/train.m2, take: errors}
      - {file: extra/eracond.tokenised.tsv, take: errors}
