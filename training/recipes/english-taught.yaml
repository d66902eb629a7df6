# The last part of the standard English model: the large one teaches it again, and edited prose then restores its restraint.
# The shipped weights ran each stage as a run of its own, from the one before, and the last with a batch of 900.
#   ./construe train training/recipes/english-taught.yaml --data CORPORA/en --out runs/english-taught
from: ../../runs/english-prose
teacher: shipped-large
seed: 6
batch: 1400
noise: [wi/train.m2, fce/train.tokenised.tsv]
dev: {file: wi/dev.m2, sentences: 200}

stages:
  - name: the teacher again
    rate: [1.2e-4, 0]
    warmup: 20
    restingLayers: 5
    data:
      - {file: essays/ellipse.jsonl.gz, take: essays, sentences: 3000, neighbours: true}
      - {file: essays/realec.jsonl.gz, take: essays, sentences: 2500}
      - {file: wi/train.m2, take: rehearsal, sentences: 3000, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 1800}
      - {file: clean/tatoeba.txt.gz, take: tenses, sentences: 300}
      - {file: clean/oanc.government.txt.gz, take: prose, sentences: 500}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 400}
      - {file: clean/oanc.biomed.txt.gz, take: prose, sentences: 400}

  - name: the teacher, further
    rate: [1.3e-4, 0.6e-4]
    warmup: 20
    restingLayers: 5
    data:
      - {file: essays/ellipse.jsonl.gz, take: essays, sentences: 4200, neighbours: true}
      - {file: essays/realec.jsonl.gz, take: essays, sentences: 3600}
      - {file: wi/train.m2, take: rehearsal, sentences: 3000, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 1600}
      - {file: clean/tatoeba.txt.gz, take: tenses, sentences: 300}
      - {file: clean/oanc.government.txt.gz, take: prose, sentences: 500}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 400}
      - {file: clean/oanc.biomed.txt.gz, take: prose, sentences: 400}

  - name: the teacher, to the end
    rate: [0.7e-4, 0]
    warmup: 20
    restingLayers: 5
    data:
      - {file: essays/ellipse.jsonl.gz, take: essays, sentences: 2700, neighbours: true}
      - {file: essays/realec.jsonl.gz, take: essays, sentences: 2300}
      - {file: wi/train.m2, take: rehearsal, sentences: 2300, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 1100}
      - {file: clean/tatoeba.txt.gz, take: tenses, sentences: 200}
      - {file: clean/oanc.government.txt.gz, take: prose, sentences: 400}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 300}
      - {file: clean/oanc.biomed.txt.gz, take: prose, sentences: 300}

  - name: edited prose, which is to be left alone
    rate: [5e-5, 0]
    warmup: 10
    restingLayers: 5
    data:
      - {file: wi/train.m2, sentences: 1200, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 500}
      - {file: clean/tatoeba.txt.gz, take: tenses, sentences: 100}
      - {file: clean/oanc.biomed.txt.gz, take: prose, sentences: 450}
      - {file: clean/oanc.government.txt.gz, take: prose, sentences: 550}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 300}
      - {file: clean/wikipedia.history.txt.gz, take: prose, sentences: 300}
      - {file: clean/ntrex.news.txt.gz, take: prose, sentences: 200}
