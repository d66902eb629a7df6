# The last part of the large English model. After so many errors it doubts edited prose too, and this restores its restraint.
#   ./construe train training/recipes/english-large-prose.yaml --data CORPORA/en --out runs/english-large-prose
from: ../../runs/english-large-essays
seed: 5
batch: 700
dev: {file: wi/dev.m2, sentences: 200}

stages:
  - name: edited prose, which is to be left alone
    rate: [1e-4, 0]
    warmup: 20
    restingLayers: 16
    data:
      - {file: wi/train.m2, sentences: 1900, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 1000}
      - {file: clean/tatoeba.txt.gz, take: tenses, sentences: 200}
      - {file: clean/oanc.biomed.txt.gz, take: prose, sentences: 500}
      - {file: clean/oanc.government.txt.gz, take: prose, sentences: 800}
      - {file: clean/oanc.plos.txt.gz, take: prose, sentences: 200}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 350}
      - {file: clean/wikipedia.history.txt.gz, take: prose, sentences: 350}
      - {file: clean/ntrex.news.txt.gz, take: prose, sentences: 250}
