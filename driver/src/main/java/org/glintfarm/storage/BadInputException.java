package org.glintfarm.storage;

import java.io.IOException;

/** A mistake that the user can correct. Its message alone says where and why. */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    public static BadInputException unreadable(Location file, IOException cause) {
        return new BadInputException(file + ": cannot read: " + IoFailure.reason(cause), cause);
    }
}
