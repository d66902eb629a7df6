# What every row of the table of variants goes on from: the shipped corrector, without its predictor and guidance.
from: shipped
inventory: none
batch: 400

stages:
  - name: no constructions
    rate: [2e-5, 0]
    data:
      - {file: wi/train.m2, sentences: 100}
