# The first part of the large English model. english-large.yaml goes on from it.
#   ./construe train training/recipes/english-large-start.yaml --data CORPORA/en --out runs/english-large-start
backbone: FacebookAI/roberta-large
architecture: {joinLayer: 22}
seed: 1
batch: 700
noise: [wi/train.m2, fce/train.tokenised.tsv]
dev: {file: wi/dev.m2, sentences: 200}

stages:
  - name: synthetic errors
    rate: [4e-4, 4e-4]
    warmup: 80
    data:
      - {file: clean/tatoeba.txt.gz, take: prose, noise: 2, sentences: 6000}
      - {file: clean/commonvoice.txt.gz, take: prose, noise: 2, sentences: 2000}
      - {file: clean/onestop.ele.txt.gz, take: prose, noise: 1.5, sentences: 1800, neighbours: true}
      - {file: clean/onestop.adv.txt.gz, take: prose, noise: 1.5, sentences: 1800, neighbours: true}
      - {file: clean/oanc.travel.txt.gz, take: prose, noise: 1.2, sentences: 2400}
      - {file: clean/oanc.nonfiction.txt.gz, take: prose, noise: 1.2, sentences: 1800, neighbours: true}
      - {file: clean/oanc.government.txt.gz, take: prose, noise: 1.2, sentences: 1800}
      - {file: clean/oanc.plos.txt.gz, take: prose, noise: 1.2, sentences: 1800}
      - {file: clean/wikipedia.history.txt.gz, take: prose, noise: 1.2, sentences: 1400, neighbours: true}
      - {file: clean/ntrex.news.txt.gz, take: prose, noise: 1.2, sentences: 400}
      - {file: wi/train.m2, take: corrections, noise: 1.5, sentences: 6000, neighbours: true}
      - {file: fce/train.tokenised.tsv, take: corrections, noise: 1.5, sentences: 4000, neighbours: true}
