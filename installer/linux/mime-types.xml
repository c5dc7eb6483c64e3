<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-movalab-public-key">
    <comment>MOVA Lab public key</comment>
    <sub-class-of type="application/json"/>
    <icon name="movalab"/>
    <glob pattern="*.pmova"/>
  </mime-type>
  <mime-type type="application/x-movalab-secret-key">
    <comment>MOVA Lab secret key</comment>
    <sub-class-of type="application/json"/>
    <icon name="movalab"/>
    <glob pattern="*.smova"/>
  </mime-type>
  <mime-type type="application/x-movalab-signature">
    <comment>MOVA Lab signature</comment>
    <sub-class-of type="application/json"/>
    <icon name="movalab"/>
    <glob pattern="*.movasig"/>
  </mime-type>
  <mime-type type="application/x-movalab-transcript">
    <comment>MOVA Lab transcript</comment>
    <sub-class-of type="application/json"/>
    <icon name="movalab"/>
    <glob pattern="*.movarun"/>
  </mime-type>
  <mime-type type="application/x-movalab-prepared-run">
    <comment>MOVA Lab prepared run</comment>
    <sub-class-of type="application/json"/>
    <icon name="movalab"/>
    <glob pattern="*.movaprep"/>
  </mime-type>
  <mime-type type="application/x-movalab-lesson">
    <comment>MOVA Lab lesson</comment>
    <sub-class-of type="text/plain"/>
    <icon name="movalab"/>
    <glob pattern="*.movalesson"/>
  </mime-type>
  <mime-type type="application/x-movalab-task">
    <comment>MOVA Lab homework task</comment>
    <sub-class-of type="application/json"/>
    <icon name="movalab"/>
    <glob pattern="*.movatask"/>
  </mime-type>
  <mime-type type="application/x-movalab-answers">
    <comment>MOVA Lab homework answers</comment>
    <sub-class-of type="application/json"/>
    <icon name="movalab"/>
    <glob pattern="*.movaanswer"/>
  </mime-type>
</mime-info>
