@echo off
rem Runs an unpacked trihop on the JDK 25 in TRIHOP_JDK, or else in JAVA_HOME, or else on the PATH.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if defined TRIHOP_JDK set "JAVA=%TRIHOP_JDK%\bin\java"
"%JAVA%" --describe-module java.base 2>nul | findstr /b /l "java.base@25" >nul
if errorlevel 1 (
    echo trihop needs a JDK 25. Install one from https://adoptium.net and set TRIHOP_JDK to its folder. 1>&2
    exit /b 1
)
"%JAVA%" "@%~dp0..\scripts\jvm.options" -XX:+UseSerialGC %TRIHOP_JAVA_OPTS% -jar "%~dp0..\trihop.jar" %*
exit /b %ERRORLEVEL%
