<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.movalab.MovaLab</id>
  <name>MOVA Lab</name>
  <summary>Teach and study short undeniable signatures</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      A MOVA signature is about 20 bits long, and can be checked only by talking to its signer. Make a key, sign a file,
      step a class through the confirmation and denial protocols, and export live timing charts.
    </p>
    <p>The code is for teaching. It is not constant-time and has not been audited.</p>
  </description>
  <launchable type="desktop-id">movalab.desktop</launchable>
  <provides>
    <binary>movalab</binary>
    <binary>movalab-cli</binary>
    <mediatype>application/x-movalab-public-key</mediatype>
    <mediatype>application/x-movalab-secret-key</mediatype>
    <mediatype>application/x-movalab-signature</mediatype>
    <mediatype>application/x-movalab-transcript</mediatype>
    <mediatype>application/x-movalab-prepared-run</mediatype>
    <mediatype>application/x-movalab-lesson</mediatype>
    <mediatype>application/x-movalab-task</mediatype>
    <mediatype>application/x-movalab-answers</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
