package cabinet.web.jdk.java.awt.image;

/** The depth of a picture's samples, which is the same in every band. */
public final class TSampleModel {
  private final int bits;

  TSampleModel(int bits) {
    this.bits = bits;
  }

  public int getSampleSize(int band) {
    return bits;
  }
}
