# The fourth part of the standard English model, after english-distilled.yaml.
#   ./construe train training/recipes/english-drilled.yaml --data CORPORA/en --out runs/english-drilled
from: ../../runs/english-distilled
seed: 4
batch: 900
noise: [wi/train.m2, fce/train.tokenised.tsv]
dev: {file: wi/dev.m2, sentences: 200}

stages:
  - name: essays
    rate: [1.6e-4, 0.6e-4]
    warmup: 20
    restingLayers: 5
    data:
      - {file: wi/train.m2, sentences: 10000, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 3400}
      - {file: wi/train.m2, take: drills, sentences: 1000, neighbours: true}
      - {file: clean/oanc.plos.txt.gz, take: drills, sentences: 300}
      - {file: clean/tatoeba.txt.gz, take: tenses, sentences: 1200}
      - {file: clean/tatoeba.txt.gz, take: prose, sentences: 300}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 300}
      - {file: clean/ntrex.news.txt.gz, take: prose, sentences: 200}

  - name: essays, guided
    learns: both
    rate: [0.6e-4, 0]
    restingLayers: 5
    data:
      - {file: wi/train.m2, sentences: 2800, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 1200}
      - {file: wi/train.m2, take: drills, sentences: 300, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: tenses, sentences: 400}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 150}
      - {file: clean/oanc.government.txt.gz, take: prose, sentences: 150}
