package org.construe.app.server;

import java.util.List;

/** The rules and categories that a client has switched on and off. Unknown ids do no harm. */
record RuleChoice(
    List<String> enabledRules,
    List<String> disabledRules,
    List<String> enabledCategories,
    List<String> disabledCategories,
    boolean enabledOnly) {
  RuleChoice {
    if (enabledOnly && !(disabledRules.isEmpty() && disabledCategories.isEmpty())) {
      throw Refusal.badRequest(
          "You cannot specify disabled rules or categories using enabledOnly=true");
    }
    if (enabledOnly && enabledRules.isEmpty() && enabledCategories.isEmpty()) {
      throw Refusal.badRequest(
          "You must specify enabled rules or categories when using enabledOnly=true");
    }
  }

  static RuleChoice in(Form form) {
    return new RuleChoice(
        form.list("enabledRules"),
        form.list("disabledRules"),
        form.list("enabledCategories"),
        form.list("disabledCategories"),
        form.get("enabledOnly").orElse("").matches("(?i)true|yes"));
  }

  /** What is said of a rule outweighs what is said of its category. */
  boolean allows(Rule rule) {
    if (disabledRules.contains(rule.id())) {
      return false;
    }
    String category = rule.category().name();
    return enabledRules.contains(rule.id())
        || enabledCategories.contains(category)
        || !(enabledOnly || disabledCategories.contains(category));
  }
}
