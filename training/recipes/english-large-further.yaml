# More of the large English model, after english-large.yaml.
#   ./construe train training/recipes/english-large-further.yaml --data CORPORA/en --out runs/english-large-further
from: ../../runs/english-large
seed: 2
batch: 700
noise: [wi/train.m2, fce/train.tokenised.tsv]
dev: {file: wi/dev.m2, sentences: 200}

stages:
  - name: learner pairs and drills
    rate: [4.5e-4, 3.2e-4]
    warmup: 40
    restingLayers: 14
    data:
      - {file: wi/train.m2, take: errors, sentences: 11000, neighbours: true}
      - {file: fce/train.tokenised.tsv, take: errors, sentences: 13000}
      - {file: wi/train.m2, take: drills, sentences: 2400, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 11000}
      - {file: clean/commonvoice.txt.gz, take: drills, sentences: 3000}
      - {file: clean/onestop.adv.txt.gz, take: drills, sentences: 800, neighbours: true}
      - {file: clean/oanc.plos.txt.gz, take: drills, sentences: 800}
      - {file: clean/commonvoice.txt.gz, take: prose, sentences: 500}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 300}
      - {file: clean/oanc.nonfiction.txt.gz, take: prose, sentences: 300}
      - {file: clean/ntrex.news.txt.gz, take: prose, sentences: 200}

  - name: essays, guided
    learns: both
    rate: [3.2e-4, 0]
    warmup: 10
    restingLayers: 14
    data:
      - {file: wi/train.m2, sentences: 19000, neighbours: true}
      - {file: wi/train.m2, take: drills, sentences: 1200, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 5000}
      - {file: clean/commonvoice.txt.gz, take: drills, sentences: 1200}
      - {file: clean/onestop.adv.txt.gz, take: drills, sentences: 400, neighbours: true}
      - {file: clean/oanc.plos.txt.gz, take: drills, sentences: 500}
      - {file: clean/tatoeba.txt.gz, take: prose, sentences: 400}
      - {file: clean/commonvoice.txt.gz, take: prose, sentences: 400}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 400}
      - {file: clean/oanc.nonfiction.txt.gz, take: prose, sentences: 400}
      - {file: clean/oanc.government.txt.gz, take: prose, sentences: 300}
      - {file: clean/ntrex.news.txt.gz, take: prose, sentences: 300}
