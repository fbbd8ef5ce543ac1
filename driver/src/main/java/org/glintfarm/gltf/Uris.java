package org.glintfarm.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Base64;

/** The two kinds of URI in a glTF file: data, and a path beside the file. */
final class Uris {
    private static final String DATA = "data:";
    private static final String BASE64 = ";base64,";

    private Uris() {}

    static boolean isData(String uri) {
        return uri.regionMatches(true, 0, DATA, 0, DATA.length());
    }

    static byte[] data(String uri, Pointer at) {
        int marker = uri.indexOf(BASE64);
        if (marker < 0) {
            throw at.error("its data URI must be in base64");
        }
        try {
            return Base64.getDecoder().decode(uri.substring(marker + BASE64.length()));
        } catch (IllegalArgumentException e) {
            throw at.error("its data URI is not valid base64");
        }
    }

    /** Some exporters encode nothing, so a % that starts no escape stands for itself. */
    static String path(String uri) {
        return URLDecoder.decode(uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }
}
