package cabinet.engine.run;

import cabinet.api.BadInput;
import java.util.Map;

/** Where a run's files come from and go to. Both methods fail with {@link BadInput}. */
public interface Disk {
  byte[] read(String name);

  void write(Map<String, byte[]> files);
}
