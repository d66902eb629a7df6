# A part of the large English model, after english-large-further.yaml.
#   ./construe train training/recipes/english-large-drilled.yaml --data CORPORA/en --out runs/english-large-drilled
from: ../../runs/english-large-further
keep: 0.35
seed: 3
batch: 700
noise: [wi/train.m2, fce/train.tokenised.tsv]
dev: {file: wi/dev.m2, sentences: 200}

stages:
  - name: learner pairs and academic prose
    rate: [4e-4, 3.6e-4]
    warmup: 40
    restingLayers: 14
    data:
      - {file: fce/train.tokenised.tsv, take: errors, sentences: 7000}
      - {file: wi/train.m2, take: errors, sentences: 5000, neighbours: true}
      - {file: extra/realec.tsv.gz, take: errors, sentences: 3000}
      - {file: clean/oanc.government.txt.gz, take: prose, noise: 1, sentences: 800}
      - {file: clean/oanc.nonfiction.txt.gz, take: prose, noise: 1, sentences: 600, neighbours: true}
      - {file: clean/onestop.adv.txt.gz, take: prose, noise: 1, sentences: 600, neighbours: true}

  - name: the drills that it misses most
    rate: [3.6e-4, 2.8e-4]
    restingLayers: 14
    data:
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [questions], sentences: 3400}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [order], sentences: 4400}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [negation, linking, clauses, pronouns], sentences: 6000}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [collocations, adjectives], sentences: 5000}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 2000}
      - {file: wi/train.m2, take: drills, topics: [tense], sentences: 1400, neighbours: true}
      - {file: wi/train.m2, take: drills, topics: [order], sentences: 1600, neighbours: true}
      - {file: wi/train.m2, take: drills, topics: [linking, clauses, collocations, questions], sentences: 1400, neighbours: true}
      - {file: wi/train.m2, take: errors, sentences: 6000, neighbours: true}
      - {file: fce/train.tokenised.tsv, take: errors, sentences: 3500}
      - {file: clean/tatoeba.txt.gz, take: prose, sentences: 800}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 300}
      - {file: clean/ntrex.news.txt.gz, take: prose, sentences: 200}

  - name: essays
    rate: [2.8e-4, 0.9e-4]
    restingLayers: 14
    data:
      - {file: wi/train.m2, sentences: 12500, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [questions, order], sentences: 2400}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [negation, linking, clauses, pronouns], sentences: 2000}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [collocations, adjectives], sentences: 2000}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 1200}
      - {file: wi/train.m2, take: drills, topics: [tense, order], sentences: 1000, neighbours: true}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 300}
      - {file: clean/oanc.nonfiction.txt.gz, take: prose, sentences: 300}
      - {file: clean/oanc.government.txt.gz, take: prose, sentences: 200}
      - {file: clean/ntrex.news.txt.gz, take: prose, sentences: 200}

  - name: essays and every drill
    rate: [1.8e-4, 0.6e-4]
    warmup: 30
    restingLayers: 14
    data:
      - {file: wi/train.m2, sentences: 6500, neighbours: true}
      - {file: wi/train.m2, take: corrections, noise: 1, sentences: 1500, neighbours: true}
      - {file: fce/train.tokenised.tsv, take: errors, sentences: 1500}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [agreement, number], sentences: 2600}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [verbs, tense, prepositions, confusions], sentences: 4400}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [negation, linking, order], sentences: 2200}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 2400}
      - {file: wi/train.m2, take: drills, topics: [agreement, tense], sentences: 1600, neighbours: true}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 250}
      - {file: clean/oanc.government.txt.gz, take: prose, sentences: 250}

  - name: essays, guided
    learns: both
    rate: [0.6e-4, 0]
    restingLayers: 14
    data:
      - {file: wi/train.m2, sentences: 3600, neighbours: true}
      - {file: clean/tatoeba.txt.gz, take: drills, topics: [negation, linking, order], sentences: 500}
      - {file: clean/tatoeba.txt.gz, take: drills, sentences: 1900}
      - {file: wi/train.m2, take: drills, topics: [agreement, tense], sentences: 350, neighbours: true}
      - {file: clean/oanc.travel.txt.gz, take: prose, sentences: 200}
      - {file: clean/oanc.nonfiction.txt.gz, take: prose, sentences: 200}
