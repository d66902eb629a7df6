# The second part of the standard English model, after english.yaml.
#   ./construe train training/recipes/english-further.yaml --data CORPORA/en --out runs/english-further
from: ../../runs/english
seed: 2
batch: 3500
noise: [wi/train.m2, fce/train.tokenised.tsv]
dev: {file: wi/dev.m2, sentences: 200}

stages:
  - name: learner pairs
    rate: [7e-4, 5e-4]
    warmup: 40
    dropout: 0.1
    data:
      - {file: fce/train.tokenised.tsv, neighbours: true}
      - {file: fce/train.tokenised.tsv, take: errors, neighbours: true}
      - {file: wi/train.m2, take: errors, neighbours: true}
      - {file: extra/realec.tsv.gz, take: errors, sentences: 8000}
      - {file: extra/eracond.tokenised.tsv}
      - {file: clean/oanc.government.txt.gz, take: prose, noise: 1.2, sentences: 3000}
      - {file: clean/oanc.nonfiction.txt.gz, take: prose, noise: 1.2, sentences: 3000}
      - {file: wi/train.m2, take: corrections, noise: 1.5, sentences: 6000, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 24000}
      - {file: clean/commonvoice.txt.gz, take: drills, sentences: 9000}
      - {file: wi/train.m2, take: drills, sentences: 15000, neighbours: true}
      - {file: clean/onestop.adv.txt.gz, take: drills, sentences: 4800, neighbours: true}
      - {file: clean/oanc.nonfiction.txt.gz, take: drills, sentences: 3000}
      - {file: clean/oanc.plos.txt.gz, take: drills, sentences: 4200}
      - {file: clean/tatoeba.txt.gz, take: tenses, sentences: 4000}
      - {file: wi/train.m2, take: tenses, sentences: 2000}
      - {file: clean/tatoeba.txt.gz, take: prose, sentences: 1000}
      - {file: clean/commonvoice.txt.gz, take: prose, sentences: 600}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 800}
      - {file: clean/oanc.nonfiction.txt.gz, take: prose, sentences: 600}
      - {file: clean/oanc.government.txt.gz, take: prose, sentences: 600}
      - {file: clean/ntrex.news.txt.gz, take: prose, sentences: 400}

  - name: constructions
    learns: predictor
    rate: [9e-4, 4e-4]
    warmup: 20
    data:
      - {file: wi/train.m2, take: corrections, noise: 1.5, sentences: 18000}
      - {file: clean/tatoeba.txt.gz, take: prose, noise: 2, sentences: 12000}
