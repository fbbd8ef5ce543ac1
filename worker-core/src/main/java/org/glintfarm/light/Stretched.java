package org.glintfarm.light;

import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** A round emitter under a transform that does not keep it round. It is sampled in its own coordinates, where it is. */
record Stretched(Emitter round, Stretch stretch) implements Emitter {

    /** A transform in single precision, both ways. One serves all the primitives of an object. */
    static final class Stretch {
        private final Transform transform;
        private final Triple origin;
        private final Triple[] rows;
        private final Triple[] inverseRows;
        private final float volume;

        Stretch(Transform transform) {
            Transform inverse = transform.forNormals();
            this.transform = transform;
            this.origin = Triple.of(transform.origin());
            this.rows = new Triple[] {row(0), row(1), row(2)};
            this.inverseRows = new Triple[] {Triple.of(inverse.x()), Triple.of(inverse.y()), Triple.of(inverse.z())};
            this.volume = (float) Math.abs(transform.determinant());
        }

        private Triple row(int axis) {
            return Triple.of(new Vec3(
                    transform.x().get(axis),
                    transform.y().get(axis),
                    transform.z().get(axis)));
        }

        /** No length grows by more than this, by Gershgorin's bound. */
        private float most() {
            float squared = 0;
            for (Triple row : rows) {
                squared = Math.max(
                        squared, Math.abs(row.dot(rows[0])) + Math.abs(row.dot(rows[1])) + Math.abs(row.dot(rows[2])));
            }
            return (float) Math.sqrt(squared);
        }

        /** Roughly how areas grow. */
        private float area() {
            return volume * (inverseRows[0].length() + inverseRows[1].length() + inverseRows[2].length()) / 3;
        }
    }

    @Override
    public Triple colour() {
        return round.colour();
    }

    @Override
    public Glow glow() {
        Glow own = round.glow();
        return Glow.allRound(
                Triple.of(stretch.transform.point(own.centre.asVector())),
                own.radius * stretch.most(),
                own.power * stretch.area());
    }

    @Override
    public boolean sample(Receiver receiver, float u, float v, Incident incident) {
        if (!round.sample(carry(receiver), u, v, incident)) {
            return false;
        }
        float growth = turn(stretch.rows, incident);
        incident.density *= growth * growth * growth / stretch.volume;
        return incident.density > 0 && incident.density < Warp.EXACT;
    }

    @Override
    public float density(Receiver receiver, Incident met) {
        float shrinkage = turn(stretch.inverseRows, met);
        float density = round.density(carry(receiver), met);
        turn(stretch.rows, met);
        return density / (shrinkage * shrinkage * shrinkage * stretch.volume);
    }

    private Receiver carry(Receiver receiver) {
        Receiver twin = receiver.twin();
        multiply(stretch.inverseRows, twin.position.set(receiver.position).subtract(stretch.origin));
        return twin;
    }

    /** Takes the incident's ray to the other coordinates, and returns how much longer it is there. */
    private static float turn(Triple[] rows, Incident incident) {
        multiply(rows, incident.direction);
        return incident.rescale();
    }

    private static void multiply(Triple[] rows, Triple vector) {
        vector.set(rows[0].dot(vector), rows[1].dot(vector), rows[2].dot(vector));
    }
}
