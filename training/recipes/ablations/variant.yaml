# The corrector learns under masked copies of another inventory. The run script adds the settings of each row.
from: start
batch: 400
noise: [fce/train.tokenised.tsv]

stages:
  - name: constructions
    learns: predictor
    rate: [9e-4, 3e-4]
    warmup: 20
    data:
      - {file: wi/train.m2, take: corrections, noise: 1.3, sentences: 2500}

  - name: learner pairs
    learns: both
    rate: [3e-4, 0]
    warmup: 10
    data:
      - {file: wi/train.m2, take: errors, sentences: 1200}
