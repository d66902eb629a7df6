package org.construe.training.level;

import ai.djl.Device;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.construe.engine.level.Impression;
import org.construe.engine.level.LevelHead;
import org.construe.engine.level.LevelScale;
import org.construe.engine.tensor.Tensors;
import org.construe.engine.tensor.Torch;
import org.construe.inventory.ConstrueException;

/** Fits a level head by ridge regression, whose penalty is chosen by cross-validation. */
final class Ridge {
  static final int FOLDS = 5;

  /** On the scale of a standardised feature's variance. */
  private static final double[] PENALTIES = {0.03, 0.1, 0.3, 1, 3, 10, 30};

  /** So that the penalty, which is meant for the many states, hardly holds back the few errors. */
  private static final double ERROR_SCALE = 10;

  /** {@code heldOut} has each essay's level by a head that did not learn from its writer. */
  @SuppressWarnings("ArrayRecordComponent")
  record Fit(LevelHead head, double penalty, double[] heldOut) {}

  private final NDManager scope;
  private final NDArray means;
  private final NDArray scales;
  private final NDArray features; // [essays, width], centred and scaled
  private final NDArray grades; // [essays, 1], centred
  private final NDArray gram;
  private final double[] truth;
  private final double[] credits;
  private final int[] folds;

  private Ridge(NDManager scope, List<ReadEssay> essays) {
    this.scope = scope;
    int width = essays.getFirst().impression().length;
    NDArray raw =
        scope
            .create(essays.stream().map(ReadEssay::impression).toArray(float[][]::new))
            .toType(DataType.FLOAT64, false);
    means = raw.mean(new int[] {0});
    NDArray centred = raw.sub(means);
    double[] emphasis =
        IntStream.range(0, width)
            .mapToDouble(i -> i < Impression.ERROR_MEASURES ? ERROR_SCALE : 1)
            .toArray();
    scales = scope.create(emphasis).div(centred.square().mean(new int[] {0}).add(1e-12).sqrt());
    features = centred.mul(scales);
    truth = essays.stream().mapToDouble(ReadEssay::grade).toArray();
    credits = essays.stream().mapToDouble(ReadEssay::credit).toArray();
    grades = scope.create(truth, new Shape(truth.length, 1)).sub(StatUtils.mean(truth));
    gram = features.transpose().matMul(features);
    var writers = new HashMap<String, Integer>();
    folds =
        essays.stream()
            .mapToInt(
                each -> writers.computeIfAbsent(each.essay().writer(), _ -> writers.size() % FOLDS))
            .toArray();
    if (writers.size() < 2 * FOLDS || StatUtils.variance(truth) == 0) {
      throw new ConstrueException(
          "A level head needs essays by " + 2 * FOLDS + " writers or more, of more than one level");
    }
  }

  static Fit fit(List<ReadEssay> essays) {
    try (NDManager scope = Torch.engine().newBaseManager(Device.cpu())) {
      return new Ridge(scope, essays).fit();
    }
  }

  private Fit fit() {
    double[][] heldOut = new double[PENALTIES.length][truth.length];
    for (int fold = 0; fold < FOLDS; fold++) {
      predict(fold, heldOut);
    }
    int best =
        IntStream.range(0, PENALTIES.length)
            .boxed()
            .max(
                Comparator.comparing(i -> new PearsonsCorrelation().correlation(heldOut[i], truth)))
            .orElseThrow();
    NDArray coefficients =
        solve(gram, features.transpose().matMul(grades), PENALTIES[best]).flatten().mul(scales);
    double[] scores = heldOut[best];
    Arrays.setAll(scores, i -> scores[i] + credits[i]);
    LevelScale scale = Scaling.matching(scores, truth);
    return new Fit(
        new LevelHead(
            -coefficients.mul(means).sum().getDouble(), coefficients.toDoubleArray(), scale),
        PENALTIES[best],
        Arrays.stream(scores).map(scale::levelOf).toArray());
  }

  /** Scores the essays of one fold under each penalty, having learned from the others. */
  private void predict(int fold, double[][] heldOut) {
    long[] rows =
        IntStream.range(0, folds.length).filter(i -> folds[i] == fold).asLongStream().toArray();
    try (NDManager own = scope.newSubManager()) {
      own.tempAttachAll(features, grades, gram);
      NDArray held = Tensors.lookUp(own.create(rows), features);
      NDArray rest = gram.sub(held.transpose().matMul(held));
      NDArray moments =
          features
              .transpose()
              .matMul(grades)
              .sub(held.transpose().matMul(Tensors.lookUp(own.create(rows), grades)));
      for (int i = 0; i < PENALTIES.length; i++) {
        double[] scores = held.matMul(solve(rest, moments, PENALTIES[i])).toDoubleArray();
        for (int row = 0; row < rows.length; row++) {
          heldOut[i][(int) rows[row]] = scores[row];
        }
      }
    }
  }

  /** {@code (XᵀX + λnI)⁻¹ Xᵀy} */
  private NDArray solve(NDArray squares, NDArray moments, double penalty) {
    int width = (int) squares.size(0);
    try (NDManager own = scope.newSubManager()) {
      NDArray ridge = own.eye(width, width, 0, DataType.FLOAT64).muli(penalty * truth.length);
      return own.ret(ridge.addi(squares).inverse().matMul(moments));
    }
  }
}
