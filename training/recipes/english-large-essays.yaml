# A part of the large English model, after english-large-pairs.yaml.
#   ./construe train training/recipes/english-large-essays.yaml --data CORPORA/en --out runs/english-large-essays
from: ../../runs/english-large-pairs
seed: 3
batch: 2500
noise: [wi/train.m2, fce/train.tokenised.tsv]
dev: {file: wi/dev.m2, sentences: 200}

stages:
  - name: essays, guided
    learns: both
    rate: [3e-4, 0]
    warmup: 20
    dropout: 0.1
    data:
      - {file: wi/train.m2, sentences: 33600, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 8000}
      - {file: clean/commonvoice.txt.gz, take: drills, sentences: 3000}
      - {file: wi/train.m2, take: drills, sentences: 5000, neighbours: true}
      - {file: clean/onestop.adv.txt.gz, take: drills, sentences: 1600, neighbours: true}
      - {file: clean/oanc.nonfiction.txt.gz, take: drills, sentences: 1000}
      - {file: clean/oanc.plos.txt.gz, take: drills, sentences: 1400}
      - {file: clean/tatoeba.txt.gz, take: tenses, sentences: 4000}
      - {file: wi/train.m2, take: tenses, sentences: 2000}
      - {file: clean/tatoeba.txt.gz, take: prose, sentences: 1000}
      - {file: clean/commonvoice.txt.gz, take: prose, sentences: 600}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 800}
      - {file: clean/oanc.nonfiction.txt.gz, take: prose, sentences: 600}
      - {file: clean/oanc.government.txt.gz, take: prose, sentences: 600}
      - {file: clean/ntrex.news.txt.gz, take: prose, sentences: 400}
