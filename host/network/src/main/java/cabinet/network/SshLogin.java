package cabinet.network;

import cabinet.serve.Server;
import java.security.PublicKey;
import java.util.List;
import java.util.Optional;
import org.apache.sshd.common.AttributeRepository.AttributeKey;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.auth.AsyncAuthException;
import org.apache.sshd.server.auth.keyboard.InteractiveChallenge;
import org.apache.sshd.server.auth.keyboard.KeyboardInteractiveAuthenticator;
import org.apache.sshd.server.auth.keyboard.UserAuthKeyboardInteractiveFactory;
import org.apache.sshd.server.auth.pubkey.PublickeyAuthenticator;
import org.apache.sshd.server.auth.pubkey.UserAuthPublicKeyFactory;
import org.apache.sshd.server.session.ServerSession;

/**
 * The user name is the code, and it alone admits. Any key says who the visitor is. Someone with no
 * key is asked an empty set of questions, and comes in as a new visitor.
 */
final class SshLogin implements PublickeyAuthenticator, KeyboardInteractiveAuthenticator {
  private static final AttributeKey<String> KEY = new AttributeKey<>();

  private final Server server;

  private SshLogin(Server server) {
    this.server = server;
  }

  static void install(SshServer ssh, Server server) {
    SshLogin login = new SshLogin(server);
    ssh.setUserAuthFactories(
        List.of(UserAuthPublicKeyFactory.INSTANCE, UserAuthKeyboardInteractiveFactory.INSTANCE));
    ssh.setPublickeyAuthenticator(login);
    ssh.setKeyboardInteractiveAuthenticator(login);
  }

  /** Returns the fingerprint of the key that a session logged in with, if it had one. */
  static Optional<String> keyOf(ServerSession session) {
    return Optional.ofNullable(session.getAttribute(KEY));
  }

  /**
   * SSHD asks this of keys that are only offered, too. The last one before the login succeeds is
   * the one whose signature it has checked.
   */
  @Override
  public boolean authenticate(String code, PublicKey key, ServerSession session) {
    check(code, session);
    session.setAttribute(KEY, KeyUtils.getFingerPrint(key));
    return true;
  }

  @Override
  public InteractiveChallenge generateChallenge(
      ServerSession session, String code, String language, String methods) {
    check(code, session);
    InteractiveChallenge none = new InteractiveChallenge();
    none.setInteractionName("");
    none.setInteractionInstruction("");
    none.setLanguageTag("");
    return none;
  }

  /** A key that was offered earlier was never proved, so it must not say who this is. */
  @Override
  public boolean authenticate(ServerSession session, String code, List<String> answers) {
    check(code, session);
    session.removeAttribute(KEY);
    return true;
  }

  private void check(String code, ServerSession session) {
    if (server.store().pass(code).isEmpty()) {
      AsyncAuthException refusal = new AsyncAuthException();
      server.wrongCode(() -> refusal.setAuthed(false), () -> session.close(true));
      throw refusal;
    }
  }
}
