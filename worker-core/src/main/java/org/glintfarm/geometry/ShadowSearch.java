package org.glintfarm.geometry;

import java.util.List;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.scene.Rgb;

/** Finds how much light gets along each ray: none past an opaque surface, and a share past each translucent one. */
final class ShadowSearch extends Search {
    final Crossings crossings = new Crossings();

    private final World world;
    private final Covers covers;

    /** Three for each material. */
    private final float[] transmissions;

    private final boolean[] opaque;

    ShadowSearch(World world, Covers covers, List<Rgb> transmissions) {
        this.world = world;
        this.covers = covers;
        this.transmissions = new float[3 * transmissions.size()];
        this.opaque = new boolean[transmissions.size()];
        this.stopsAtFirst = !covers.anyHoles && !covers.anyBackless;
        for (int material = 0; material < opaque.length; material++) {
            transmissions.get(material).into(this.transmissions, 3 * material);
            opaque[material] = transmissions.get(material).isBlack();
            stopsAtFirst &= opaque[material];
        }
    }

    @Override
    void meet(int ray, float near, float far, long hit) {
        int material = world.ownerOf(hit).material;
        if (isAhead(ray, 0, near)) {
            meetAt(ray, near, hit, material);
        }
        if (isAhead(ray, near, far)) {
            meetAt(ray, far, hit, material);
        }
    }

    private void meetAt(int ray, float distance, long hit, int material) {
        float opacity = covers.isPartial(material, /* mindsBacks= */ true)
                ? covers.opacity(rows, ray, distance, hit, material)
                : 1;
        if (opacity == 1 && opaque[material]) {
            open &= ~(1L << ray);
        } else if (opacity > 0) {
            crossings.add(ray, distance, crossings.surface(hit, material, opacity));
        }
    }

    /** Looks the surface up once for all lanes. */
    @Override
    boolean meetAtOnce(Spans spans, int group, int lanes, long hit) {
        if (stopsAtFirst) {
            return false;
        }
        int reached = lanes & spans.inReach(rows, group, /* single= */ false);
        if (reached == 0) {
            return true;
        }
        int material = world.ownerOf(hit).material;
        if (covers.isPartial(material, /* mindsBacks= */ true)) {
            return false;
        }
        if (opaque[material]) {
            open &= ~((long) reached << group);
        } else {
            cross(spans.rows, group, reached, crossings.surface(hit, material, 1));
        }
        return true;
    }

    private void cross(float[] spans, int group, int lanes, int surface) {
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            float near = spans[Spans.NEAR + lane];
            if (isAhead(group + lane, 0, near)) {
                crossings.add(group + lane, near, surface);
            }
            if (isAhead(group + lane, near, spans[Spans.FAR + lane])) {
                crossings.add(group + lane, spans[Spans.FAR + lane], surface);
            }
        }
    }

    private boolean isAhead(int ray, float after, float distance) {
        return distance > after && distance <= rows[Rays.LIMIT + ray];
    }

    void sortCrossings() {
        for (long rest = crossings.rays() & open; rest != 0; rest = Packet.afterFirstRay(rest)) {
            crossings.sort(world, rows, Packet.firstRay(rest));
        }
    }

    /** Multiplies the three rows of {@code light} from {@code at} on by what each open ray let through. */
    void dim(float[] light, int at) {
        for (long rest = crossings.rays() & open; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            crossings.dim(ray, transmissions, light, at + ray);
        }
    }
}
