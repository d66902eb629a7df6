# The same sentences as guidance.yaml, with no constructions.
from: shipped
inventory: none
batch: 500
noise: [fce/train.tokenised.tsv]

stages:
  - name: new errors and learner pairs
    rate: [3e-4, 0]
    warmup: 20
    restingLayers: 8
    data:
      - {file: wi/train.m2, take: corrections, noise: 1.5, sentences: 3500}
      - {file: fce/train.tokenised.tsv, take: errors, sentences: 3000}
      - {file: wi/train.m2, sentences: 2500}
