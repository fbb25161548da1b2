package cabinet.serve.room;

import java.net.URI;

/**
 * The addresses that people reach the server at.
 *
 * @param web the address of its pages, which ends in a slash
 */
public record Links(URI web, int sshPort) {
  public String link(String code) {
    return web + code;
  }

  public String sshLine(String code) {
    return "ssh -t -p " + sshPort + " " + code + "@" + web.getHost().replaceAll("[\\[\\]]", "");
  }
}
