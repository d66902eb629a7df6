package org.construe.app.desk;

import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.construe.app.marking.Teacher;
import org.construe.app.workspace.Workbench;

/** The comments that the teacher keeps, for every class. */
final class CommentBank {
  private final Workbench workbench;
  private final Teacher teacher;
  private final ObservableList<String> comments = FXCollections.observableArrayList();
  private final ObservableList<String> view = FXCollections.unmodifiableObservableList(comments);

  CommentBank(Workbench workbench) {
    this.workbench = workbench;
    teacher = new Teacher(workbench.library());
    workbench.then(teacher.comments(), comments::setAll);
  }

  ObservableList<String> comments() {
    return view;
  }

  void keep(String comment) {
    if (!comment.isBlank() && !comments.contains(comment)) {
      comments.add(comment);
      workbench.watch(teacher.keep(comment));
    }
  }

  void forget(String comment) {
    comments.remove(comment);
    workbench.watch(teacher.forget(comment));
  }
}
