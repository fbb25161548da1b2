package cabinet.awt.look;

import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.awt.paint.ClippedMark;
import cabinet.awt.paint.TextMark;
import cabinet.awt.raster.FrameBuffer;
import java.awt.image.BufferedImage;
import java.util.List;

/** One frame, set out at a size. */
record Shot(DisplayList displayList, int width, int height) {
  static Shot of(Frame.Builder frame, int width, int height) {
    return new Shot(new Composer().compose(frame.build(), width, height, 1, 0), width, height);
  }

  BufferedImage image() {
    FrameBuffer picture = new FrameBuffer();
    picture.show(displayList.marks(), width, height);
    return picture.image();
  }

  Input.Pointer at(int x, int y) {
    return displayList.pointer(Input.Gesture.PRESS, x, y);
  }

  List<TextMark> words() {
    return displayList.marks().stream()
        .map(ClippedMark::mark)
        .filter(TextMark.class::isInstance)
        .map(TextMark.class::cast)
        .toList();
  }

  List<String> texts() {
    return words().stream().map(TextMark::text).toList();
  }

  TextMark find(String text) {
    return words().stream().filter(words -> words.text().equals(text)).findFirst().orElseThrow();
  }

  Input.Pointer on(String text) {
    return at(find(text).x() + 1, find(text).baseline() - 2);
  }
}
