# The shipped network goes on under masked copies. The run script adds the settings of each row.
# It knows W&I's pairs almost by heart, so most of these errors are new to it: only those give it cause to read the copies.
from: shipped
batch: 500
noise: [fce/train.tokenised.tsv]

stages:
  - name: new errors and learner pairs
    learns: both
    rate: [3e-4, 0]
    warmup: 20
    restingLayers: 8
    data:
      - {file: wi/train.m2, take: corrections, noise: 1.5, sentences: 3500}
      - {file: fce/train.tokenised.tsv, take: errors, sentences: 3000}
      - {file: wi/train.m2, sentences: 2500}
