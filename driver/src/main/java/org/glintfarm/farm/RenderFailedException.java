package org.glintfarm.farm;

/** A job with good input could not finish. The message is for the user, and says what to do where that is known. */
public final class RenderFailedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public RenderFailedException(String message) {
        super(message);
    }

    public RenderFailedException(String message, Throwable cause) {
        super(message, cause);
    }
}
