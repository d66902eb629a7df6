# The standard English model, taught by the large one. It has not been run to its end.
#   ./construe train training/recipes/english-distilled.yaml --data CORPORA/en --out runs/english-distilled
from: shipped
teacher: shipped-large
seed: 4
batch: 700
noise: [wi/train.m2, fce/train.tokenised.tsv]
dev: {file: wi/dev.m2, sentences: 200}

stages:
  - name: the teacher's corrections
    rate: [4.5e-4, 3e-4]
    warmup: 30
    restingLayers: 5
    data:
      - {file: essays/ellipse.jsonl.gz, take: essays, sentences: 16000}
      - {file: essays/realec.jsonl.gz, take: essays, sentences: 16000}
      - {file: essays/persuade.jsonl.gz, take: essays, sentences: 3000}
      - {file: fce/train.tokenised.tsv, take: errors, sentences: 2000, neighbours: true}
      - {file: wi/train.m2, take: drills, sentences: 3000, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [questions, order], sentences: 7000}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [negation, linking, clauses, pronouns], sentences: 5000}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [collocations, adjectives], sentences: 5000}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 4000}
      - {file: clean/onestop.adv.txt.gz, take: drills, sentences: 1200, neighbours: true}
      - {file: clean/oanc.plos.txt.gz, take: drills, sentences: 1000}
      - {file: clean/tatoeba.txt.gz, take: prose, sentences: 1200}
      - {file: clean/onestop.adv.txt.gz, take: prose, sentences: 400, neighbours: true}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 600}
      - {file: clean/oanc.plos.txt.gz, take: prose, sentences: 400}

  - name: essays, guided
    learns: both
    rate: [3e-4, 0]
    warmup: 20
    restingLayers: 5
    data:
      - {file: wi/train.m2, sentences: 7000, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: tenses, sentences: 3600}
      - {file: essays/ellipse.jsonl.gz, take: essays, sentences: 4000}
      - {file: essays/realec.jsonl.gz, take: essays, sentences: 5000}
      - {file: wi/train.m2, take: drills, sentences: 1000, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [questions, order], sentences: 2000}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [negation, linking, clauses, pronouns], sentences: 1600}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [collocations, adjectives], sentences: 1600}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 1600}
      - {file: clean/onestop.adv.txt.gz, take: drills, sentences: 500, neighbours: true}
      - {file: clean/oanc.plos.txt.gz, take: drills, sentences: 400}
      - {file: clean/tatoeba.txt.gz, take: prose, sentences: 1000}
      - {file: clean/onestop.adv.txt.gz, take: prose, sentences: 500, neighbours: true}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 700}
      - {file: clean/oanc.plos.txt.gz, take: prose, sentences: 500}
