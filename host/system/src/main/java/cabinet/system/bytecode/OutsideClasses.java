package cabinet.system.bytecode;

import cabinet.api.Activity;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** The classes of Java and of the API, as a plugin would link against them. None is initialised. */
final class OutsideClasses {
  private static final Map<String, Set<String>> MEMBERS = new ConcurrentHashMap<>();

  private OutsideClasses() {}

  static boolean isApi(String name) {
    return name.startsWith("cabinet/api/");
  }

  /** Returns whether a class or one of its supertypes has a member. */
  static boolean has(String className, String name, String type) {
    return members(className).contains(name + type);
  }

  static boolean exists(String className) {
    return find(className) != null;
  }

  private static Set<String> members(String className) {
    Set<String> members = MEMBERS.get(className);
    if (members == null) {
      members = new HashSet<>();
      Class<?> type = find(className);
      if (type != null) {
        addMembers(type, members);
        MEMBERS.put(className, members);
      }
    }
    return members;
  }

  private static void addMembers(Class<?> type, Set<String> members) {
    for (Method method : type.getDeclaredMethods()) {
      members.add(method.getName() + Type.getMethodDescriptor(method));
    }
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      members.add("<init>" + Type.getConstructorDescriptor(constructor));
    }
    for (Field field : type.getDeclaredFields()) {
      members.add(field.getName() + Type.getDescriptor(field.getType()));
    }
    List<Class<?>> parents = new ArrayList<>(List.of(type.getInterfaces()));
    parents.add(Objects.requireNonNullElse(type.getSuperclass(), Object.class));
    for (Class<?> parent : type == Object.class ? List.<Class<?>>of() : parents) {
      for (String member : members(Type.getInternalName(parent))) {
        if (!member.startsWith("<")) {
          members.add(member);
        }
      }
    }
  }

  private static @Nullable Class<?> find(String name) {
    ClassLoader loader =
        isApi(name) ? Activity.class.getClassLoader() : ClassLoader.getPlatformClassLoader();
    try {
      return Class.forName(name.replace('/', '.'), false, loader);
    } catch (ClassNotFoundException | LinkageError e) {
      return null;
    }
  }
}
