# The first part of the standard English model. docs/training.md says where the corpora come from.
#   ./construe train training/recipes/english.yaml --data CORPORA/en --out runs/english
seed: 1
batch: 7000
noise: [wi/train.m2, fce/train.tokenised.tsv]
dev: {file: wi/dev.m2, sentences: 200}

stages:
  - name: synthetic errors and drills
    rate: [1e-3, 6e-4]
    warmup: 150
    data:
      - {file: clean/tatoeba.txt.gz, take: prose, noise: 2, sentences: 77400}
      - {file: clean/commonvoice.txt.gz, take: prose, noise: 2, sentences: 26800}
      - {file: clean/onestop.ele.txt.gz, take: prose, noise: 1.5, sentences: 14900, neighbours: true}
      - {file: clean/onestop.adv.txt.gz, take: prose, noise: 1.5, sentences: 17900, neighbours: true}
      - {file: clean/oanc.travel.txt.gz, take: prose, noise: 1.2, sentences: 41700}
      - {file: clean/oanc.government.txt.gz, take: prose, noise: 1.2, sentences: 35700}
      - {file: clean/oanc.nonfiction.txt.gz, take: prose, noise: 1.2, sentences: 20800}
      - {file: clean/oanc.plos.txt.gz, take: prose, noise: 1.2, sentences: 23800}
      - {file: clean/oanc.911report.txt.gz, take: prose, noise: 1.2, sentences: 9500}
      - {file: clean/wikipedia.history.txt.gz, take: prose, noise: 1.2, sentences: 23800}
      - {file: clean/ntrex.news.txt.gz, take: prose, noise: 1.2, sentences: 3600}
      - {file: wi/train.m2, take: corrections, noise: 1.5, sentences: 101200, neighbours: true}
      - {file: fce/train.tokenised.tsv, take: corrections, noise: 1.5, sentences: 71500, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 47600}
      - {file: clean/commonvoice.txt.gz, take: drills, sentences: 20800}
      - {file: wi/train.m2, take: drills, sentences: 35700, neighbours: true}
      - {file: clean/onestop.adv.txt.gz, take: drills, sentences: 8900, neighbours: true}
      - {file: clean/onestop.ele.txt.gz, take: drills, sentences: 7100, neighbours: true}
      - {file: clean/oanc.nonfiction.txt.gz, take: drills, sentences: 7100}
      - {file: clean/oanc.plos.txt.gz, take: drills, sentences: 9500}
      - {file: clean/tatoeba.txt.gz, take: tenses, sentences: 4800}
      - {file: wi/train.m2, take: tenses, sentences: 2400}
