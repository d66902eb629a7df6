# The third part of the standard English model, in which the large one teaches it.
#   ./construe train training/recipes/english-distilled.yaml --data CORPORA/en --out runs/english-distilled
from: ../../runs/english-further
teacher: ../../runs/english-large-essays
seed: 3
batch: 7000
noise: [wi/train.m2, fce/train.tokenised.tsv]
dev: {file: wi/dev.m2, sentences: 200}

stages:
  - name: the teacher's corrections
    rate: [7e-4, 2e-4]
    warmup: 40
    data:
      - {file: essays/ellipse.jsonl.gz, take: essays, sentences: 25800, neighbours: true}
      - {file: essays/realec.jsonl.gz, take: essays, sentences: 25800}
      - {file: essays/persuade.jsonl.gz, take: essays, sentences: 17200}
      - {file: wi/train.m2, sentences: 5800, neighbours: true}
      - {file: fce/train.tokenised.tsv, take: errors, sentences: 2800, neighbours: true}
      - {file: clean/oanc.government.txt.gz, take: prose, noise: 1.2, sentences: 1300}
      - {file: clean/oanc.nonfiction.txt.gz, take: prose, noise: 1.2, sentences: 1300}
      - {file: wi/train.m2, take: corrections, noise: 1.5, sentences: 2600, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 11000}
      - {file: clean/commonvoice.txt.gz, take: drills, sentences: 4100}
      - {file: wi/train.m2, take: drills, sentences: 6900, neighbours: true}
      - {file: clean/onestop.adv.txt.gz, take: drills, sentences: 2200, neighbours: true}
      - {file: clean/oanc.nonfiction.txt.gz, take: drills, sentences: 1400}
      - {file: clean/oanc.plos.txt.gz, take: drills, sentences: 1900}
      - {file: clean/tatoeba.txt.gz, take: tenses, sentences: 1400}
      - {file: wi/train.m2, take: tenses, sentences: 700}
      - {file: clean/tatoeba.txt.gz, take: prose, sentences: 900}
      - {file: clean/commonvoice.txt.gz, take: prose, sentences: 500}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 700}
      - {file: clean/oanc.nonfiction.txt.gz, take: prose, sentences: 500}
      - {file: clean/oanc.government.txt.gz, take: prose, sentences: 500}
      - {file: clean/ntrex.news.txt.gz, take: prose, sentences: 300}
