package org.construe.training.noise;

import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One way of generalising from real errors. A family says which sites are alike, describes what a
 * learner did at one in terms that carry over to the others, and does the same there.
 */
interface ErrorFamily {
  /** What this site shares with those that go wrong in the same ways, or null if it cannot. */
  @Nullable String key(Site site);

  /**
   * What the learner did in writing these words for the site's, or null if it was nothing of ours.
   */
  @Nullable String change(Site site, List<String> written);

  /**
   * The words after such a change, or null if it does not fit or would leave the sentence right.
   */
  @Nullable String write(Site site, String change, RandomGenerator random);

  /** How often a change must be seen at like sites before it counts as a habit. */
  default int evidence(Site site, String change) {
    return 1;
  }

  /** Hears of each real error that the family described. */
  default void learn(Site site, List<String> written) {}
}
