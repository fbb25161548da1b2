import java.awt.Frame;

/** The least that AWT can do: an empty window. */
public final class BareFrame {
  public static void main(String[] args) {
    Frame frame = new Frame("Bare");
    frame.setSize(960, 680);
    frame.setVisible(true);
  }
}
