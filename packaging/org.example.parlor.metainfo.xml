<?xml version="1.0" encoding="UTF-8"?>
<!-- Parlor has no domain of its own, so its id and home page use the one reserved for examples. -->
<component type="desktop-application">
  <id>org.example.parlor</id>
  <name>Parlor</name>
  <summary>Three guessing games</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Parlor holds three guessing games: one you can solve, one you can outwit, and one you cannot
      beat. All can be played by keyboard alone or with a screen reader.
    </p>
    <ul>
      <li>Fermi: deduce the secret digits, with a coach that plays perfectly</li>
      <li>RoShamBo: rock-paper-scissors against opponents that learn</li>
      <li>Casino Royale: play money on a wheel, with its exact odds</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.example.parlor.desktop</launchable>
  <url type="homepage">https://example.org/parlor</url>
  <provides>
    <binary>parlor-gui</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
