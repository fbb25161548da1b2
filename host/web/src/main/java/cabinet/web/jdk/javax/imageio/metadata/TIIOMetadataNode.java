package cabinet.web.jdk.javax.imageio.metadata;

import cabinet.web.jdk.org.w3c.dom.TNode;
import cabinet.web.jdk.org.w3c.dom.TNodeList;
import java.util.List;
import java.util.Map;

/** An element of a picture's metadata. */
public final class TIIOMetadataNode implements TNode {
  private final String name;
  private final Map<String, String> attributes;
  private final List<TIIOMetadataNode> children;

  TIIOMetadataNode(String name, Map<String, String> attributes, List<TIIOMetadataNode> children) {
    this.name = name;
    this.attributes = attributes;
    this.children = children;
  }

  public String getAttribute(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  public TNodeList getElementsByTagName(String tag) {
    List<TIIOMetadataNode> found = children.stream().filter(it -> it.name.equals(tag)).toList();
    return index -> index < found.size() ? found.get(index) : null;
  }
}
