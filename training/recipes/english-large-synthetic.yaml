# A part of the large English model, after english-large-tenses.yaml.
#   ./construe train training/recipes/english-large-synthetic.yaml --data CORPORA/en --out runs/english-large-synthetic
from: ../../runs/english-large-tenses
seed: 1
batch: 8000
noise: [wi/train.m2, fce/train.tokenised.tsv]
dev: {file: wi/dev.m2, sentences: 200}

stages:
  - name: synthetic errors and drills
    rate: [6e-4, 4.5e-4]
    warmup: 60
    data:
      - {file: clean/tatoeba.txt.gz, take: prose, noise: 2, sentences: 37800}
      - {file: clean/commonvoice.txt.gz, take: prose, noise: 2, sentences: 13100}
      - {file: clean/onestop.ele.txt.gz, take: prose, noise: 1.5, sentences: 7300, neighbours: true}
      - {file: clean/onestop.adv.txt.gz, take: prose, noise: 1.5, sentences: 8700, neighbours: true}
      - {file: clean/oanc.travel.txt.gz, take: prose, noise: 1.2, sentences: 20400}
      - {file: clean/oanc.government.txt.gz, take: prose, noise: 1.2, sentences: 17400}
      - {file: clean/oanc.nonfiction.txt.gz, take: prose, noise: 1.2, sentences: 10200}
      - {file: clean/oanc.plos.txt.gz, take: prose, noise: 1.2, sentences: 11600}
      - {file: clean/oanc.911report.txt.gz, take: prose, noise: 1.2, sentences: 4700}
      - {file: clean/wikipedia.history.txt.gz, take: prose, noise: 1.2, sentences: 11600}
      - {file: clean/ntrex.news.txt.gz, take: prose, noise: 1.2, sentences: 1700}
      - {file: wi/train.m2, take: corrections, noise: 1.5, sentences: 49400, neighbours: true}
      - {file: fce/train.tokenised.tsv, take: corrections, noise: 1.5, sentences: 34900, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 23300}
      - {file: clean/commonvoice.txt.gz, take: drills, sentences: 10200}
      - {file: wi/train.m2, take: drills, sentences: 17400, neighbours: true}
      - {file: clean/onestop.adv.txt.gz, take: drills, sentences: 4400, neighbours: true}
      - {file: clean/onestop.ele.txt.gz, take: drills, sentences: 3500, neighbours: true}
      - {file: clean/oanc.nonfiction.txt.gz, take: drills, sentences: 3500}
      - {file: clean/oanc.plos.txt.gz, take: drills, sentences: 4700}
      - {file: clean/tatoeba.txt.gz, take: tenses, sentences: 2300}
      - {file: wi/train.m2, take: tenses, sentences: 1200}
