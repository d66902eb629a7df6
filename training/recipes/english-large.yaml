# The rest of the large English model, after english-large-start.yaml.
#   ./construe train training/recipes/english-large.yaml --data CORPORA/en --out runs/english-large
from: ../../runs/english-large-start
seed: 1
batch: 700
noise: [wi/train.m2, fce/train.tokenised.tsv]
dev: {file: wi/dev.m2, sentences: 200}

stages:
  - name: learner pairs and drills
    rate: [4.5e-4, 3.5e-4]
    warmup: 40
    restingLayers: 14
    data:
      - {file: wi/train.m2, take: errors, neighbours: true}
      - {file: fce/train.tokenised.tsv, take: errors, sentences: 8000}
      - {file: extra/realec.tsv.gz, take: errors, sentences: 1500}
      - {file: wi/train.m2, take: drills, sentences: 3600, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 8000}
      - {file: clean/onestop.adv.txt.gz, take: drills, sentences: 1200, neighbours: true}
      - {file: clean/oanc.plos.txt.gz, take: drills, sentences: 1200}
      - {file: clean/tatoeba.txt.gz, take: prose, sentences: 400}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 300}
      - {file: clean/oanc.nonfiction.txt.gz, take: prose, sentences: 300}
      - {file: clean/oanc.government.txt.gz, take: prose, sentences: 200}
      - {file: clean/ntrex.news.txt.gz, take: prose, sentences: 200}

  - name: constructions
    learns: predictor
    rate: [7e-4, 4e-4]
    warmup: 20
    data:
      - {file: wi/train.m2, take: corrections, noise: 1.3, sentences: 2500}
      - {file: clean/tatoeba.txt.gz, take: prose, noise: 1.3, sentences: 2000}

  - name: essays, guided
    learns: both
    rate: [3.5e-4, 0]
    warmup: 10
    restingLayers: 14
    data:
      - {file: wi/train.m2, sentences: 15000, neighbours: true}
      - {file: wi/train.m2, take: drills, sentences: 1200, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 3600}
      - {file: clean/onestop.adv.txt.gz, take: drills, sentences: 400, neighbours: true}
      - {file: clean/oanc.plos.txt.gz, take: drills, sentences: 500}
      - {file: clean/tatoeba.txt.gz, take: prose, sentences: 300}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 300}
      - {file: clean/oanc.nonfiction.txt.gz, take: prose, sentences: 300}
      - {file: clean/oanc.government.txt.gz, take: prose, sentences: 200}
      - {file: clean/ntrex.news.txt.gz, take: prose, sentences: 200}
