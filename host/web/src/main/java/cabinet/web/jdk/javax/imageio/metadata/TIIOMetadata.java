package cabinet.web.jdk.javax.imageio.metadata;

import cabinet.web.jdk.org.w3c.dom.TNode;
import java.util.List;
import java.util.Map;

/** A PNG's depth. Its colour key is not here, since the decoder has applied that. */
public final class TIIOMetadata {
  private final int depth;

  public TIIOMetadata(int depth) {
    this.depth = depth;
  }

  public TNode getAsTree(String format) {
    var header = new TIIOMetadataNode("IHDR", Map.of("bitDepth", String.valueOf(depth)), List.of());
    return new TIIOMetadataNode(format, Map.of(), List.of(header));
  }
}
