package org.construe.engine.checking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.construe.engine.CheckOptions;
import org.construe.engine.level.Estimate;
import org.construe.engine.report.Edit;
import org.construe.engine.report.Flag;
import org.construe.engine.report.Report;
import org.construe.engine.report.Thresholds;
import org.construe.engine.report.Usage;
import org.construe.engine.report.Veto;
import org.construe.engine.report.Withheld;
import org.construe.inventory.language.Variant;
import org.construe.inventory.text.Skipped;
import org.construe.inventory.text.Span;

/**
 * Gathers sentences' findings into a report: keeps what {@link Restraint} allows, and maps it back
 * to the text as it came.
 */
final class ReportBuilder {
  private final String text;
  private final Variant variant;
  private final Glossary glossary;
  private final Hand hand;
  private final Estimate estimate = new Estimate();
  private final List<Span> sentences = new ArrayList<>();
  private final List<Edit> edits = new ArrayList<>();
  private final List<Flag> flags = new ArrayList<>();
  private final List<Usage> usages = new ArrayList<>();
  private final List<Skipped> skipped = new ArrayList<>();
  private final List<Withheld> withheld = new ArrayList<>();

  ReportBuilder(String text, CheckOptions options) {
    this.text = text;
    variant = options.variant();
    glossary = new Glossary(options.dictionary());
    hand = new Hand(text);
  }

  void addSentence(Span sentence) {
    sentences.add(sentence);
  }

  void skip(Skipped part) {
    skipped.add(part);
  }

  /** Adds what was found in a place. Places come in the order of the text. */
  void add(Place place, Findings findings, Thresholds.Bar bar) {
    if (findings.refusal() != null) {
      skip(new Skipped(place.passage().original(place.window().core()), findings.refusal()));
    }
    findings
        .level()
        .ifPresent(score -> estimate.add(place.window().core().of(place.passage().text()), score));
    var restraint = new Restraint(place, variant, glossary, bar);
    Map<Edit, Veto> vetoes = restraint.vetoesOn(findings.edits());
    int firstEdit = edits.size();
    var repairs = new Repairs(place, text);
    for (Edit found : findings.edits()) {
      if (place.owns(found.span())) {
        Edit edit =
            inText(found, restraint.alternativesOf(found), repairs.spaceAfter(found.span()), place);
        Veto veto = vetoes.get(found);
        if (veto == null
            && (edits.isEmpty() || edits.getLast().span().end() <= edit.span().start())) {
          edits.add(edit);
          repairs.leaveTo(found);
        } else {
          withheld.add(new Withheld(edit, veto == null ? Veto.RIVAL : veto, bar.edit()));
        }
      }
    }
    if (findings.refusal() == null) {
      edits.addAll(repairs.edits());
    }
    List<Edit> itsEdits = edits.subList(firstEdit, edits.size());
    itsEdits.sort(Comparator.comparing(Edit::span));
    for (Flag flag : findings.flags()) {
      Span span = place.original(flag.span());
      boolean isBesideEdit = itsEdits.stream().map(Edit::span).anyMatch(span::touches);
      if (place.owns(flag.span()) && restraint.allows(flag, isBesideEdit, vetoes)) {
        flags.add(
            new Flag(
                span,
                flag.probability(),
                hand.explanation(flag.explanation(), flag.span(), place),
                flag.isMisspelt(),
                restraint.allowed(flag.span(), flag.guesses()).stream()
                    .map(guess -> hand.replacement(guess, flag.span(), place))
                    .toList()));
      }
    }
    addUsages(findings, place, itsEdits);
  }

  Report build(String language, Thresholds thresholds) {
    skipped.sort(Comparator.comparing(Skipped::span));
    return new Report(
        language,
        text,
        sentences,
        edits,
        flags,
        usages,
        skipped,
        withheld,
        thresholds,
        estimate.levelIn(text).orElse(null));
  }

  private Edit inText(Edit edit, List<String> alternatives, String space, Place place) {
    Span span = place.original(edit.span());
    Usage behind = edit.construction();
    UnaryOperator<String> styled = written -> hand.replacement(written, edit.span(), place) + space;
    return new Edit(
        span,
        span.of(text),
        styled.apply(edit.replacement()),
        alternatives.stream().map(styled).toList(),
        edit.type(),
        edit.confidence(),
        hand.explanation(edit.explanation(), edit.span(), place),
        behind == null ? null : place.original(behind));
  }

  /** The constructions behind the edits, and the exact matches that nothing is wrong with. */
  private void addUsages(Findings findings, Place place, List<Edit> itsEdits) {
    List<Usage> predicted =
        itsEdits.stream()
            .flatMap(edit -> Stream.ofNullable(edit.construction()))
            .distinct()
            .toList();
    // Even a doubt too slight to show is reason not to praise the words beside it.
    List<Span> doubted =
        Stream.concat(
                findings.edits().stream().map(Edit::span),
                findings.flags().stream().map(Flag::span))
            .map(span -> new Span(Math.max(0, span.start() - 1), span.end() + 1))
            .toList();
    Stream<Usage> matched =
        findings.matched().stream()
            .filter(usage -> place.owns(usage.span()) && !place.isProtected(usage.span()))
            .filter(usage -> doubted.stream().noneMatch(usage.span()::touches))
            .map(place::original)
            .filter(usage -> predicted.stream().map(Usage::span).noneMatch(usage.span()::overlaps));
    Stream.concat(predicted.stream(), matched)
        .sorted(Comparator.comparing(Usage::span))
        .forEach(usages::add);
  }
}
