package cabinet.tools.gif;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** A GIF that loops. Each frame holds only the part of the picture that changed. */
final class GifWriter implements AutoCloseable {
  private static final String FORMAT = "javax_imageio_gif_image_1.0";

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final ImageOutputStream out = new MemoryCacheImageOutputStream(bytes);
  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private @Nullable BufferedImage last;

  GifWriter() throws IOException {
    writer.setOutput(out);
    writer.prepareWriteSequence(null);
  }

  void add(BufferedImage whole, int millis) throws IOException {
    Rectangle area = changed(whole);
    BufferedImage part =
        ColourReducer.reduce(whole.getSubimage(area.x, area.y, area.width, area.height));
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(part), null);
    IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(FORMAT);
    IIOMetadataNode place = child(root, "ImageDescriptor");
    place.setAttribute("imageLeftPosition", Integer.toString(area.x));
    place.setAttribute("imageTopPosition", Integer.toString(area.y));
    place.setAttribute("imageWidth", Integer.toString(area.width));
    place.setAttribute("imageHeight", Integer.toString(area.height));
    place.setAttribute("interlaceFlag", "FALSE");
    IIOMetadataNode timing = child(root, "GraphicControlExtension");
    timing.setAttribute("disposalMethod", "doNotDispose");
    timing.setAttribute("delayTime", Integer.toString(Math.max(2, Math.min(millis / 10, 60_000))));
    if (last == null) {
      root.appendChild(loopForEver());
    }
    metadata.setFromTree(FORMAT, root);
    writer.writeToSequence(new IIOImage(part, null, metadata), null);
    last = whole;
  }

  private Rectangle changed(BufferedImage next) {
    int width = next.getWidth();
    if (last == null) {
      return new Rectangle(width, next.getHeight());
    }
    int[] before = last.getRGB(0, 0, width, next.getHeight(), null, 0, width);
    int[] after = next.getRGB(0, 0, width, next.getHeight(), null, 0, width);
    Rectangle area = new Rectangle(-1, -1);
    for (int i = 0; i < after.length; i++) {
      if (before[i] != after[i]) {
        area.add(new Rectangle(i % width, i / width, 1, 1));
      }
    }
    return area.isEmpty() ? new Rectangle(1, 1) : area;
  }

  private static IIOMetadataNode child(IIOMetadataNode root, String name) {
    return (IIOMetadataNode) root.getElementsByTagName(name).item(0);
  }

  private static IIOMetadataNode loopForEver() {
    IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
    loop.setAttribute("applicationID", "NETSCAPE");
    loop.setAttribute("authenticationCode", "2.0");
    loop.setUserObject(new byte[] {1, 0, 0});
    IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
    extensions.appendChild(loop);
    return extensions;
  }

  byte[] finish() throws IOException {
    writer.endWriteSequence();
    out.flush();
    return bytes.toByteArray();
  }

  @Override
  public void close() throws IOException {
    writer.dispose();
    out.close();
  }
}
