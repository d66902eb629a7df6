# A part of the large English model, which teaches it to go by its neighbours' tense, and changes nothing else.
#   ./construe train training/recipes/english-large-tenses.yaml --data CORPORA/en --out runs/english-large-tenses
from: ../../runs/english-large-drilled
seed: 5
batch: 400
dev: {file: wi/dev.m2, sentences: 20}

stages:
  - name: one wording among each tense
    learns: tenses
    rate: [1.5e-4, 0]
    warmup: 10
    data:
      - {file: clean/tatoeba.txt.gz, take: tenses, sentences: 3600}
      - {file: wi/train.m2, sentences: 3000, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [agreement, verbs], sentences: 1400}
