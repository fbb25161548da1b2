package cabinet.awt.look;

import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.awt.paint.Picture;
import cabinet.awt.paint.Placed;
import cabinet.awt.paint.Words;
import java.awt.image.BufferedImage;
import java.util.List;

/** One frame, set out at a size. */
record Shot(Layout layout, int width, int height) {
  static Shot of(Frame.Builder frame, int width, int height) {
    return new Shot(new Composer().compose(frame.build(), width, height, 1, 0), width, height);
  }

  BufferedImage image() {
    Picture picture = new Picture();
    picture.show(layout.marks(), width, height);
    return picture.image();
  }

  Input.Pointer at(int x, int y) {
    return layout.pointer(Input.Gesture.PRESS, x, y);
  }

  List<Words> words() {
    return layout.marks().stream()
        .map(Placed::mark)
        .filter(Words.class::isInstance)
        .map(Words.class::cast)
        .toList();
  }

  List<String> texts() {
    return words().stream().map(Words::text).toList();
  }

  Words find(String text) {
    return words().stream().filter(words -> words.text().equals(text)).findFirst().orElseThrow();
  }

  Input.Pointer on(String text) {
    return at(find(text).x() + 1, find(text).baseline() - 2);
  }
}
