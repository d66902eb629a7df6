# The standard English model, taught by the large one. It has not been run.
#   ./construe train training/recipes/english-distilled.yaml --data CORPORA/en --out runs/english-distilled
from: shipped
teacher: shipped-large
seed: 2
batch: 700
noise: [wi/train.m2, fce/train.tokenised.tsv]
dev: {file: wi/dev.m2, sentences: 200}

stages:
  - name: the teacher's corrections
    rate: [4.5e-4, 3e-4]
    warmup: 30
    data:
      - {file: essays/ellipse.jsonl.gz, take: essays, sentences: 30000}
      - {file: essays/realec.jsonl.gz, take: essays, sentences: 24000}
      - {file: essays/persuade.jsonl.gz, take: essays, sentences: 12000}
      - {file: wi/train.m2, take: errors, sentences: 8000, neighbours: true}
      - {file: fce/train.tokenised.tsv, take: errors, sentences: 3600, neighbours: true}
      - {file: wi/train.m2, take: drills, sentences: 6200, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [questions, order], sentences: 8000}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [negation, linking, clauses, pronouns], sentences: 6000}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [collocations, adjectives], sentences: 5000}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 4000}
      - {file: clean/commonvoice.txt.gz, take: drills, sentences: 2600}
      - {file: clean/onestop.adv.txt.gz, take: drills, sentences: 2400, neighbours: true}
      - {file: clean/oanc.plos.txt.gz, take: drills, sentences: 1900}
      - {file: clean/oanc.nonfiction.txt.gz, take: drills, sentences: 1900, neighbours: true}
      - {file: clean/oanc.government.txt.gz, take: drills, sentences: 1700}
      - {file: clean/tatoeba.txt.gz, take: prose, sentences: 700}
      - {file: clean/commonvoice.txt.gz, take: prose, sentences: 400}
      - {file: clean/onestop.adv.txt.gz, take: prose, sentences: 400, neighbours: true}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 600}
      - {file: clean/oanc.nonfiction.txt.gz, take: prose, sentences: 400, neighbours: true}
      - {file: clean/oanc.government.txt.gz, take: prose, sentences: 400}
      - {file: clean/oanc.plos.txt.gz, take: prose, sentences: 400}
      - {file: clean/ntrex.news.txt.gz, take: prose, sentences: 200}
      - {file: clean/wikipedia.history.txt.gz, take: prose, sentences: 200, neighbours: true}

  - name: essays, guided
    learns: both
    rate: [3e-4, 0]
    warmup: 20
    dropout: 0.05
    data:
      - {file: wi/train.m2, sentences: 20000, neighbours: true}
      - {file: essays/ellipse.jsonl.gz, take: essays, sentences: 8000}
      - {file: essays/realec.jsonl.gz, take: essays, sentences: 6000}
      - {file: wi/train.m2, take: corrections, noise: 1, sentences: 2000, neighbours: true}
      - {file: wi/train.m2, take: drills, sentences: 3100, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [questions, order], sentences: 3000}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [negation, linking, clauses, pronouns], sentences: 2500}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [collocations, adjectives], sentences: 2500}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 2000}
      - {file: clean/commonvoice.txt.gz, take: drills, sentences: 1300}
      - {file: clean/onestop.adv.txt.gz, take: drills, sentences: 1200, neighbours: true}
      - {file: clean/oanc.plos.txt.gz, take: drills, sentences: 1000}
      - {file: clean/oanc.nonfiction.txt.gz, take: drills, sentences: 1000, neighbours: true}
      - {file: clean/oanc.government.txt.gz, take: drills, sentences: 800}
      - {file: clean/tatoeba.txt.gz, take: prose, sentences: 1200}
      - {file: clean/commonvoice.txt.gz, take: prose, sentences: 600}
      - {file: clean/onestop.adv.txt.gz, take: prose, sentences: 600, neighbours: true}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 1000}
      - {file: clean/oanc.nonfiction.txt.gz, take: prose, sentences: 600, neighbours: true}
      - {file: clean/oanc.government.txt.gz, take: prose, sentences: 600}
      - {file: clean/oanc.plos.txt.gz, take: prose, sentences: 600}
      - {file: clean/ntrex.news.txt.gz, take: prose, sentences: 400}
      - {file: clean/wikipedia.history.txt.gz, take: prose, sentences: 400, neighbours: true}
