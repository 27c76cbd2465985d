# The download's Python, with each library that it bundles. docs/download.md says how to update it.
name: love-letter-download
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python==3.11.16 # Python 3.12 and later call functions that Wine 8 lacks.
  - bzip2==1.0.8
  - libexpat==2.8.1
  - libffi==3.7.0
  - liblzma==5.8.3
  - libsqlite==3.53.4
  - libzlib==1.3.2
  - openssl==3.6.4
  - vc14_runtime==14.51.36247
  - vcomp14==14.51.36247
