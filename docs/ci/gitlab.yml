cu2hip:
  image: debian:stable
  before_script:
    - apt-get update && apt-get install -y curl git
    - curl -fsSL "$CU2HIP_DEB_URL" -o /tmp/cu2hip.deb && apt-get install -y /tmp/cu2hip.deb
  script:
    - cu2hip check --format gitlab --findings cu2hip.json || test $? = 1
    - cu2hip check
  artifacts:
    when: always
    reports:
      codequality: cu2hip.json
