import java.io.*;
import java.lang.reflect.*;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Lets Parlor use a student's class, or talk to their program. It judges nothing. Its arguments are
 * "class" or "dialogue", and a class's full name. classroom/assignments/remote.hpp describes the
 * lines that pass. It keeps to Java 11, and to plain loops, which start sooner than lambdas.
 */
public class ParlorDriver {
    static final int MOST_PRINTED = 1500, FLOOD = 100_000;
    static final BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
    static final PrintStream replies = System.out;

    /** Keeps what the student's code prints, unless it will never end. */
    static final ByteArrayOutputStream screen = new ByteArrayOutputStream() {
        @Override
        public void write(byte[] bytes, int from, int length) {
            if (size() > FLOOD) last("flooded");
            super.write(bytes, from, length);
        }
    };

    /** Asks Parlor for each line that the student's program reads. */
    static class Keyboard extends InputStream {
        InputStream typed = InputStream.nullInputStream();
        boolean closed;

        @Override
        public void close() {
            closed = true;
        }

        @Override
        public int read(byte[] bytes, int from, int length) throws IOException {
            if (closed) throw new IOException("Stream closed");
            if (typed.available() == 0) {
                reply("asks");
                String line = requests.readLine();
                if (line == null) Runtime.getRuntime().halt(0);
                typed = new ByteArrayInputStream(line.concat("\n").getBytes());
            }
            return typed.read(bytes, from, length);
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            read(one, 0, 1);
            return one[0] & 0xFF;
        }
    }

    /** Sends one line, with all that was printed since the last. */
    static void reply(String kind, Object... values) {
        StringJoiner line = new StringJoiner("\t").add(kind);
        line.add(field(screen.toString(StandardCharsets.UTF_8), MOST_PRINTED));
        screen.reset();
        for (Object value : Arrays.copyOf(values, Math.min(values.length, 8))) {
            line.add(field(value instanceof Enum ? ".".concat(((Enum<?>) value).name()) : value, 200));
        }
        replies.writeBytes(line.toString().concat("\n").getBytes(StandardCharsets.UTF_8));
        replies.flush();
    }

    /** Sends the last line, and leaves. */
    static void last(String kind, Object... values) {
        reply(kind, values);
        Runtime.getRuntime().halt(0);
    }

    /** A value as one field of a line. */
    static String field(Object value, int longest) {
        String text = String.valueOf(value).replace('\t', ' ').replace('\n', '\u000B');
        return text.substring(0, Math.min(text.length(), longest));
    }

    /** An exception's kind and message, and the student's line that threw it. */
    static String described(Throwable error) {
        while (error.getCause() != null) error = error.getCause();
        String text = error.getClass().getSimpleName();
        for (StackTraceElement frame : error.getStackTrace()) {
            if (frame.getModuleName() == null && !frame.getClassName().startsWith("ParlorDriver")) {
                text += " at line " + frame.getLineNumber() + " of " + frame.getFileName();
                break;
            }
        }
        return error.getMessage() == null ? text : text + ": " + error.getMessage();
    }

    /** The values that a request's fields stand for, or null if they do not fit the types. */
    static Object[] arguments(String[] request, Class<?>[] types) {
        Object[] values = new Object[request.length - 2];
        if (types.length != values.length) return null;
        for (int index = 0; index < values.length; index++) {
            char sort = request[index + 2].charAt(0);
            String text = request[index + 2].substring(1);
            Class<?> type = types[index];
            if (sort == 'm' && type.isEnum()) {
                for (Object move : type.getEnumConstants()) {
                    if (((Enum<?>) move).name().equalsIgnoreCase(text)) values[index] = move;
                }
            } else if (sort == 'i' && type == BigDecimal.class) {
                values[index] = new BigDecimal(text);
            } else if (sort == 'i' && type == Double.class) {
                values[index] = Double.valueOf(text);
            } else if (sort == 'i' && (type.isPrimitive() || type == Integer.class)) {
                values[index] = Integer.valueOf(text);
            } else if (sort == 's' && type == String.class) {
                values[index] = text;
            }
            if (values[index] == null && (sort != 'n' || type != String.class)) return null;
        }
        return values;
    }

    /** Does what one request asks. */
    static void serve(Class<?> kind, Map<String, Object> objects, String[] request)
            throws ReflectiveOperationException {
        boolean making = request[1].equals("new");
        List<Executable> members = new ArrayList<>(
                Arrays.asList(making ? kind.getDeclaredConstructors() : kind.getDeclaredMethods()));
        if (!making) members.addAll(Arrays.asList(kind.getMethods()));
        for (Executable member : members) {
            boolean named = making || member.getName().equals(request[1])
                    || member.getName().equalsIgnoreCase("get".concat(request[1]));
            Object[] values = named ? arguments(request, member.getParameterTypes()) : null;
            if (values == null || Modifier.isPrivate(member.getModifiers())) continue;
            member.setAccessible(true);
            Object result = null;
            if (making) objects.put(request[0], ((Constructor<?>) member).newInstance(values));
            else result = ((Method) member).invoke(objects.get(request[0]), values);
            if (result instanceof Collection) result = ((Collection<?>) result).toArray();
            if (result == null) reply("ok");
            else reply("ok", result instanceof Object[] ? (Object[]) result : new Object[] {result});
            return;
        }
        reply("missing");
    }

    /** Runs the program once, when the first request comes. */
    static void converse(String name) throws IOException {
        requests.readLine();
        System.setIn(new Keyboard());
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                last("ended");
            }
        });
        try {
            Class<?> kind = Class.forName(name);
            for (Method main : kind.getDeclaredMethods()) {
                if (!main.getName().equals("main")) continue;
                // From Java 25, main need not be static, or have a parameter.
                boolean shared = Modifier.isStatic(main.getModifiers());
                Constructor<?> maker = shared ? null : kind.getDeclaredConstructor();
                if (maker != null) maker.setAccessible(true);
                main.setAccessible(true);
                Object[] given = Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount());
                main.invoke(shared ? null : maker.newInstance(), given);
                break;
            }
        } catch (ReflectiveOperationException | LinkageError error) {
            last("threw", described(error));
        }
    }

    /** Serves the one or the other. */
    public static void main(String[] args) throws IOException {
        System.setOut(new PrintStream(screen, true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        if (args[0].equals("dialogue")) {
            converse(args[1]);
            return;
        }
        System.setIn(InputStream.nullInputStream());
        Map<String, Object> objects = new HashMap<>();
        for (String line; (line = requests.readLine()) != null;) {
            try {
                serve(Class.forName(args[1]), objects, line.split("\t"));
            } catch (ReflectiveOperationException | LinkageError error) {
                reply("threw", described(error));
            }
        }
    }
}
