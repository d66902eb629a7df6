# The shipped network goes on under the true schemes of the corrected side, which no check can know.
# The errors are new to it, so that only the copies can tell it the answers.
from: shipped
masking: oracle
batch: 500
noise: [fce/train.tokenised.tsv]

stages:
  - name: new errors and learner pairs
    learns: both
    rate: [8e-4, 0]
    warmup: 40
    restingLayers: 10
    data:
      - {file: wi/train.m2, take: corrections, noise: 2, sentences: 12000}
      - {file: fce/train.tokenised.tsv, take: errors, sentences: 9000}
      - {file: extra/realec.tsv.gz, take: errors, sentences: 9000}
