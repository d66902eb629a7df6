# After so many errors the standard English model doubts edited prose too, and this restores its restraint.
#   ./construe train training/recipes/english-prose.yaml --data CORPORA/en --out runs/english-prose
from: ../../runs/english-drilled
seed: 5
batch: 900
dev: {file: wi/dev.m2, sentences: 200}

stages:
  - name: edited prose, which is to be left alone
    rate: [1.3e-4, 0]
    warmup: 20
    restingLayers: 5
    data:
      - {file: wi/train.m2, sentences: 3600, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 2000}
      - {file: clean/tatoeba.txt.gz, take: tenses, sentences: 400}
      - {file: clean/oanc.biomed.txt.gz, take: prose, sentences: 1100}
      - {file: clean/oanc.government.txt.gz, take: prose, sentences: 1400}
      - {file: clean/oanc.plos.txt.gz, take: prose, sentences: 400}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 700}
      - {file: clean/wikipedia.history.txt.gz, take: prose, sentences: 700}
      - {file: clean/ntrex.news.txt.gz, take: prose, sentences: 500}
