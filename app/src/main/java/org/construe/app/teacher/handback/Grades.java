package org.construe.app.teacher.handback;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.construe.app.documents.Spreadsheets;
import org.construe.app.teacher.marking.Essay;
import org.construe.app.teacher.marking.MarkedEssay;
import org.construe.app.teacher.marking.Pupil;
import org.construe.app.teacher.marking.Result;
import org.construe.app.teacher.marking.Rubric;
import org.construe.app.writing.Topic;

/** A row for each essay. One that was not marked has empty counts and a reason, never a zero. */
public final class Grades {
  private static final Pattern NUMBER = Pattern.compile("(0|[1-9]\\d{0,5})(\\.\\d{0,2}[1-9])?");
  private static final int WIDEST_COLUMN = 48;
  private static final int LONGEST_CELL = 32_767;

  private Grades() {}

  /** The teacher's sheet, for Excel. A grade that is a number is stored as one. */
  public static byte[] workbook(List<MarkedEssay> essays) {
    List<Topic> topics = topicsOf(essays);
    var rows = new ArrayList<List<Object>>();
    List<String> criteria =
        essays.stream()
            .flatMap(each -> each.essay().scores().stream())
            .map(Rubric.Score::criterion)
            .distinct()
            .toList();
    rows.add(header(topics, "Pupil", "Grade", "Closing note", "File", "Status"));
    rows.getLast().addAll(criteria);
    Map<Long, MarkedEssay> duplicates = MarkedEssay.duplicatesAmong(essays);
    for (MarkedEssay each : essays) {
      Essay essay = each.essay();
      String stage = essay.stage() == Essay.Stage.FINISHED ? "marked" : "partly marked";
      rows.add(
          row(
              topics,
              each,
              each.pupil().name(),
              cellOf(essay.grade()),
              essay.note(),
              essay.file(),
              status(each, each.isMarked() ? stage : "not marked", duplicates)));
      criteria.forEach(criterion -> rows.getLast().add(pointsFor(criterion, essay)));
    }
    return workbookOf(rows, "Grades", "Construe");
  }

  private static Object pointsFor(String criterion, Essay essay) {
    return essay.scores().stream()
        .filter(score -> score.criterion().equals(criterion))
        .<Object>map(Rubric.Score::points)
        .findFirst()
        .orElse("");
  }

  /** A row for each pupil and a column for each assignment, with the grade or why there is none. */
  public static byte[] grid(List<Pupil> pupils, List<Result> results) {
    var rows = new ArrayList<List<Object>>();
    rows.add(
        Stream.<Object>concat(
                Stream.of("Pupil"), results.stream().map(result -> result.assignment().title()))
            .toList());
    for (Pupil pupil : pupils) {
      var row = new ArrayList<Object>(List.of(pupil.name()));
      for (Result result : results) {
        String none = result.hasWorkOf(pupil) ? "not graded" : "not handed in";
        row.add(
            result
                .of(pupil)
                .map(essay -> essay.essay().grade())
                .filter(grade -> !grade.isBlank())
                .map(Grades::cellOf)
                .orElse(none));
      }
      rows.add(row);
    }
    return workbookOf(rows, "Grades", "Construe");
  }

  private static Object cellOf(String grade) {
    return NUMBER.matcher(grade).matches() ? new BigDecimal(grade) : grade;
  }

  /**
   * The summary of an automatic marking, as CSV that Excel reads as UTF-8.
   *
   * @param copies the name of each marked file, by its essay's id
   */
  public static byte[] summary(List<MarkedEssay> essays, Map<Long, String> copies) {
    return csvOf(
        summaryRows(essays, copies).stream()
            .map(row -> row.stream().map(Spreadsheets::inert).toList())
            .toList());
  }

  /** With the mark by which a spreadsheet knows UTF-8. */
  static byte[] csvOf(List<List<String>> rows) {
    var text = new StringBuilder("\uFEFF");
    try (var csv = new CSVPrinter(text, CSVFormat.EXCEL)) {
      csv.printRecords(rows);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString().getBytes(UTF_8);
  }

  /** The same rows as a workbook. */
  static byte[] summaryWorkbook(List<MarkedEssay> essays, Map<Long, String> copies) {
    return workbookOf(summaryRows(essays, copies), "Summary", Summary.WRITER);
  }

  private static List<List<Object>> summaryRows(
      List<MarkedEssay> essays, Map<Long, String> copies) {
    Map<Long, MarkedEssay> duplicates = MarkedEssay.duplicatesAmong(essays);
    List<Topic> topics = topicsOf(essays);
    var rows = new ArrayList<List<Object>>();
    rows.add(header(topics, "Pupil", "File", "Marked file", "Status"));
    for (MarkedEssay each : essays) {
      String status = status(each, "marked automatically", duplicates);
      String copy = copies.getOrDefault(each.id(), "");
      rows.add(row(topics, each, each.pupil().name(), each.essay().file(), copy, status));
    }
    return rows;
  }

  /** The last columns are there only for a class that has errors of Chinese. */
  private static List<Topic> topicsOf(List<MarkedEssay> essays) {
    boolean isChinese =
        essays.stream()
            .flatMap(essay -> essay.errors().stream())
            .anyMatch(mark -> mark.topic().isChinese());
    return Stream.of(Topic.values()).filter(topic -> isChinese || !topic.isChinese()).toList();
  }

  private static List<Object> header(List<Topic> topics, String... leading) {
    var header = new ArrayList<Object>(List.of(leading));
    header.addAll(List.of("Words", "Errors", "Errors per 100 words"));
    topics.forEach(topic -> header.add(topic.title()));
    header.add("Words left alone");
    return header;
  }

  private static List<Object> row(List<Topic> topics, MarkedEssay essay, Object... leading) {
    var row = new ArrayList<>(List.of(leading));
    row.add(essay.essay().isReadable() && !essay.essay().isScan() ? essay.essay().words() : "");
    if (!essay.isMarked() || essay.essay().isScan()) {
      row.addAll(Collections.nCopies(3 + topics.size(), ""));
      return row;
    }
    row.add(essay.errors().size());
    row.add(BigDecimal.valueOf(essay.errorsPerHundredWords()).setScale(1, RoundingMode.HALF_UP));
    for (Topic topic : topics) {
      row.add(essay.errors().stream().filter(mark -> mark.topic() == topic).count());
    }
    row.add(essay.essay().uncheckedWords());
    return row;
  }

  private static String status(MarkedEssay essay, String usual, Map<Long, MarkedEssay> duplicates) {
    if (!essay.essay().isReadable()) {
      return "not marked: " + essay.essay().problem();
    }
    MarkedEssay first = duplicates.get(essay.id());
    return first == null ? usual : usual + "; duplicate of " + first.essay().file();
  }

  private static byte[] workbookOf(List<List<Object>> rows, String title, String writer) {
    try (var workbook = new XSSFWorkbook()) {
      workbook.getProperties().getExtendedProperties().setApplication(writer);
      Sheet sheet = workbook.createSheet(title);
      Font bold = workbook.createFont();
      bold.setBold(true);
      CellStyle heading = workbook.createCellStyle();
      heading.setFont(bold);
      // The quote prefix keeps text as text even after its cell has been edited.
      CellStyle text = workbook.createCellStyle();
      text.setQuotePrefixed(true);
      for (int r = 0; r < rows.size(); r++) {
        Row row = sheet.createRow(r);
        for (int c = 0; c < rows.get(r).size(); c++) {
          fill(row.createCell(c), rows.get(r).get(c), r == 0 ? heading : text);
        }
      }
      for (int c = 0; c < rows.getFirst().size(); c++) {
        int column = c;
        int width =
            rows.stream().mapToInt(row -> row.get(column).toString().length()).max().orElse(0);
        sheet.setColumnWidth(c, 256 * Math.min(WIDEST_COLUMN, width + 3));
      }
      sheet.createFreezePane(1, 1);
      sheet.setFitToPage(true);
      sheet.getPrintSetup().setLandscape(true);
      sheet.getPrintSetup().setFitHeight((short) 0); // One page wide, and as many long as it takes.
      var bytes = new ByteArrayOutputStream();
      workbook.write(bytes);
      return bytes.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void fill(Cell cell, Object value, CellStyle textStyle) {
    if (value instanceof Number number) {
      cell.setCellValue(number.doubleValue());
    } else if (value instanceof String text && !text.isEmpty()) {
      cell.setCellValue(text.substring(0, Math.min(LONGEST_CELL, text.length())));
      cell.setCellStyle(textStyle);
    }
  }
}
