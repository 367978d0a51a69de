import geogebra.CommandLineArguments;
import geogebra.kernel.GeoElement;
import geogebra.kernel.GeoText;
import geogebra.main.Application;
import geogebra.main.MyError;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.swing.JPanel;

/** Drives Debian's GeoGebra: one request a line on standard input, one reply a line on standard output. */
public class Driver {
    public static void main(String[] args) throws Exception {
        // GeoGebra redirects System.out.
        PrintStream out = System.out;
        List<String> reply = new ArrayList<>();
        Application app = new Application(new CommandLineArguments(new String[0]), new JPanel(), false) {
            // The dialog would wait for a click for ever.
            @Override
            public void showErrorDialog(String message) {
                reply.add(message.replaceAll("\\s+", " "));
            }

            @Override
            public void showError(MyError error) {
                showErrorDialog(error.getLocalizedMessage());
            }
        };
        app.getEuclidianView().setSize(800, 500);
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = in.readLine()) != null; out.flush()) {
            String[] request = line.split(" ", 2);
            reply.clear();
            switch (request[0]) {
                case "clear" -> app.getKernel().clearConstruction();
                case "load" -> app.loadXML(new File(request[1]), false);
                case "command" -> app.getGgbApi().evalCommand(request[1]);
                case "objects" -> {
                    for (String name : app.getGgbApi().getAllObjectNames()) {
                        reply.add(describe(name, app.getKernel().lookupLabel(name), app));
                    }
                }
                default -> throw new IllegalArgumentException(line);
            }
            out.println("reply " + String.join("\t", reply));
        }
        System.exit(0);
    }

    private static String describe(String name, GeoElement object, Application app) {
        String value = object instanceof GeoText text ? text.getTextString() : "" + app.getGgbApi().getValue(name);
        String encoded = Base64.getEncoder().encodeToString(("" + value).getBytes(StandardCharsets.UTF_8));
        return String.join(" ", name, "" + object.isDefined(), "" + object.isEuclidianVisible(), encoded);
    }
}
